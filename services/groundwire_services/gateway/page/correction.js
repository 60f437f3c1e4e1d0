// The repaired answer, as a diff with its own verdict.
import { diff } from "./diff.js";
import { el } from "./dom.js";
import { say } from "./language.js";
import { badge } from "./verdicts.js";

export function correctionOf(answer, { text, verdict }) {
  if (text === answer) return null;
  const parts = diff(answer, text).map(
    (part) => part.same ?? [change("del", part.old), change("ins", part.new)],
  );
  return el(
    "section.card.correction",
    {},
    el("div.row.apart", {}, el("h2", {}, say("correction")), badge(verdict)),
    el("p.prose", {}, parts),
    !text.trim() && el("p.hint", {}, say("correction.empty")),
    text.trim() &&
      el("details", {}, el("summary", {}, say("correction.plain")), el("p.prose.whole", {}, text)),
  );
}

// Most screen readers do not announce these two elements.
const change = (tag, text) =>
  text && [el("span.unseen", {}, say(`correction.${tag}`)), el(tag, {}, text)];
