// The result of a question: an answer with its notices and citations, or why there is none.
import { el } from "./dom.js";
import { quotation } from "./evidence.js";
import { say } from "./language.js";
import { notice, remarks } from "./notices.js";
import { badge } from "./verdicts.js";

export function safetyNotices(notices) {
  if (!notices.length) return null;
  const title = el("h3", {}, el("span", { "aria-hidden": true }, "⚠\uFE0E "), say("safety"));
  return el("div.safety", {}, title, notices.map((evidence) => quotation(evidence)));
}

export function answerOf(result) {
  const { outcome, answer, check, citations = [], path = [] } = result;
  const cited = citations.map((evidence) => el("li", { tabindex: -1 }, quotation(evidence)));
  const warnings = [...new Set([result.warnings, result.unread, check?.warnings].flatMap((w) => w ?? []))];
  const tone = outcome === "blocked" ? "bad" : "plain";
  return [
    safetyNotices(result.safety_notices ?? []), // Before the steps that they warn of.
    outcome === "answered"
      ? el("p.prose.answer", {}, withMarkers(answer, cited))
      : notice(tone, say(tone === "bad" ? "ask.blocked" : "ask.refused"), el("p", {}, answer)),
    outcome === "answered" && el("div", {}, badge(check?.verdict ?? "unchecked")),
    remarks({ ...result, warnings }),
    cited.length > 0 && el("ol.citations", {}, cited),
    path.length > 0 &&
      el("details", {}, el("summary", {}, say("ask.path")), el("ol.hint", {}, path.map(step))),
  ];
}

function withMarkers(answer, cited) {
  return answer.split(/(\[\d+\])/).map((part, at) => {
    const citation = at % 2 === 1 && cited[Number(part.slice(1, -1)) - 1];
    return citation ? el("button.marker", { onclick: () => citation.focus() }, part) : part;
  });
}

const step = ({ detail, query }) =>
  el("li", {}, el("span", { lang: "en" }, detail), query && [" ", el("q", {}, query)]);
