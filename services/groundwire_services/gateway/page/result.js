// The whole result of a check, a question or a proxied call, with what it was given.
import { answerOf, safetyNotices } from "./answer.js";
import { el, fill } from "./dom.js";
import { sourceName } from "./evidence.js";
import { formatted } from "./formatted.js";
import { say, sayName } from "./language.js";
import { notice, problem, remarks } from "./notices.js";
import { ReportView } from "./report.js";
import { summary } from "./verdicts.js";

const MOST_SOURCES = 200;

export const reportIn = (result) => (result?.claims ? result : (result?.check ?? result?.report));
export const titled = (title, text) => el("div", {}, el("h3", {}, say(title)), formatted(el("div.prose"), text));

/** `run` has `question`, `answer`, `sources`, `collection` and `result`. `head` opens its first card. */
export function showResult(container, run, { head, feedback }) {
  const { question, answer, result, sources = [] } = run;
  const report = reportIn(result);
  const view = report && new ReportView(answer, run);
  const card = el(
    "section.card",
    {},
    head,
    question && titled("ask.question", question),
    result?.error && problem({ status: "run", message: result.error.message }),
    result?.outcome && answerOf(result, run),
    result?.policy && proxied(result, run),
    sources.filter(({ text }) => text).slice(0, MOST_SOURCES).map(folded),
  );
  fill(container, card, report && [summary(report), feedback?.buttons(), view.element]);
  view?.finish(report, { feedback, hasRemarks: !result.outcome }); // On the page, its quote can be scrolled to.
}

function proxied({ action, warnings = [], safety_notices = [], report }, origin) {
  return [
    notice(action === "blocked" ? "bad" : "plain", sayName("proxy", action)),
    safetyNotices(safety_notices, origin),
    remarks({ warnings: warnings.filter((warning) => !report?.warnings?.includes(warning)) }),
  ];
}

function folded({ id, text }) {
  const box = el("blockquote.source", { tabindex: 0 });
  return el("details", { ontoggle: () => box.firstChild || formatted(box, text) }, el("summary", {}, sourceName(id)), box);
}
