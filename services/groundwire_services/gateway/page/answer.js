// The result of a question: an answer with its notices and citations, or why there is none.
import { button, el } from "./dom.js";
import { openerOf, quotation } from "./evidence.js";
import { formatted, shown } from "./formatted.js";
import { say } from "./language.js";
import { notice, remarks } from "./notices.js";
import { outdatedRemark } from "./outdated.js";
import { lengthOf } from "./text.js";
import { badge } from "./verdicts.js";

export function safetyNotices(notices, origin) {
  if (!notices.some(({ quote }) => quote)) return null;
  const title = el("h3", {}, el("span", { "aria-hidden": true }, "⚠\uFE0E "), say("safety"));
  return el("div.safety", {}, title, notices.map((evidence) => quotation(evidence, origin)));
}

/** `origin` is the run's `{ sources, collection }`. */
export function answerOf(result, origin) {
  const { outcome, answer, check } = result;
  // A history that keeps no text has these with their words taken out.
  const [citations = [], path = []] = answer ? [result.citations, result.path] : [];
  const cited = citations.map((evidence) => el("li", { tabindex: -1 }, quotation(evidence, origin)));
  const warnings = [...new Set([result.warnings, result.unread, check?.warnings].flatMap((w) => w ?? []))];
  const tone = outcome === "blocked" ? "bad" : "plain";
  return [
    safetyNotices(result.safety_notices ?? [], origin), // Before the steps that they warn of.
    outcome === "answered"
      ? withMarkers(answer, citations.map((quote, at) => openerOf(quote, origin) ?? (() => cited[at].focus())))
      : notice(tone, say(tone === "bad" ? "ask.blocked" : "ask.refused"), el("p", {}, answer)),
    outcome === "answered" && el("div", {}, badge(check?.verdict ?? "unchecked")),
    result.confidence > 0 &&
      el("p.hint", {}, say("ask.confidence", Math.min(99, Math.round(100 * result.confidence)))),
    remarks({ ...result, warnings }),
    outdatedRemark(result, origin),
    cited.length > 0 && el("ol.citations", {}, cited),
    path.length > 0 &&
      el("details", {}, el("summary", {}, say("ask.path")), el("ol.hint", {}, path.map(step))),
  ];
}

function withMarkers(answer, openers) {
  const markers = [...answer.matchAll(/\[(\d+)\]/g)].map(({ 0: marker, 1: number, index }) => {
    const start = lengthOf(answer.slice(0, index));
    return { start, end: start + marker.length, open: openers[number - 1] };
  });
  const wrap = ({ open }, pieces) => button("marker", open, shown(pieces));
  return formatted(el("div.prose.answer"), answer, markers.filter(({ open }) => open), wrap);
}

const step = ({ detail, query }) =>
  el("li", {}, el("span", { lang: "en" }, detail), query && [" ", el("q", {}, query)]);
