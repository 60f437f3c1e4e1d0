// What a reviewer is shown.
import { answerOf } from "./answer.js";
import { el, fill } from "./dom.js";
import { sourceName } from "./evidence.js";
import { say } from "./language.js";
import { reasonsOf } from "./notices.js";
import { ReportView } from "./report.js";
import { summary } from "./verdicts.js";

export const isObservation = (dossier) => dossier.reasons.includes("observation");

export function showDossier(container, dossier) {
  const { question, answer, sources = [] } = dossier;
  const result = isObservation(dossier) ? null : dossier.result;
  const report = result?.claims ? result : result?.check;
  const view = report && new ReportView(answer, sources);
  const expiry = el("span.hint", {}, say("review.expires", dossier.expires_at));
  const head = el(
    "section.card",
    {},
    el("div.row.apart", {}, el("div", {}, reasonsOf(dossier)), expiry),
    question && titled("ask.question", question),
    isObservation(dossier) && titled("review.asks", dossier.asks),
    result?.outcome && answerOf(result),
    sources.map(({ id, text }) =>
      el("details", {}, el("summary", {}, sourceName(id)), el("blockquote.source", { tabindex: 0 }, text)),
    ),
  );
  fill(container, head, report && [summary(report), view.element]);
  view?.finish(report); // Once it is on the page, where its quote can be scrolled to.
}

const titled = (title, text) => el("div", {}, el("h3", {}, say(title)), el("p.prose", {}, text));
