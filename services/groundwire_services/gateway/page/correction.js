// The repaired answer, as a diff with its own verdict. What was removed cannot be selected.
import { copyButton } from "./copy.js";
import { diff } from "./diff.js";
import { el } from "./dom.js";
import { layOut, shown, visibleSlicer } from "./formatted.js";
import { say } from "./language.js";
import { withTrees } from "./markdown.js";
import { lengthOf } from "./text.js";
import { badge } from "./verdicts.js";

export function correctionOf(answer, { text, verdict }) {
  if (text === answer) return null;
  const [prose, parts] = [el("div.prose"), diff(answer, text)];
  withTrees([answer, text], (before, after) =>
    layOut(prose, text, after, changesIn(parts, visibleSlicer(answer, before)), wrap),
  );
  const canCopy = text.trim() && verdict !== "pending";
  const beside = el("div.row", {}, canCopy && copyButton("copy", text), badge(verdict));
  return el(
    "section.card.correction",
    {},
    el("div.row.apart", {}, el("h2", {}, say("correction")), beside),
    prose,
    !text.trim() && el("p.hint", {}, say("correction.empty")),
  );
}

/** Ranges of the new text. A removal is an empty one. */
function changesIn(parts, sliceOfOld) {
  let [inOld, inNew] = [0, 0];
  return parts.flatMap((part) => {
    const [from, start] = [inOld, inNew];
    inOld += lengthOf(part.same ?? part.old);
    inNew += lengthOf(part.same ?? part.new);
    const removal = part.old && { start, end: start, removed: sliceOfOld(from, inOld) };
    return [removal, part.new && { start, end: inNew }].filter(Boolean);
  });
}

const wrap = ({ removed }, pieces) =>
  removed ? change("del", removed) : pieces.length > 0 && change("ins", shown(pieces));

// Most screen readers do not announce these two elements.
const change = (tag, content) => [el("span.unseen", {}, say(`correction.${tag}`)), el(tag, {}, content)];
