// An answer with its claims marked in place. They are one tab stop, and arrows move among them.
import { el, fill } from "./dom.js";
import { layOut, shown } from "./formatted.js";
import { withTrees } from "./markdown.js";
import { badge, toneOf } from "./verdicts.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export const rangeOf = (claim) => `${claim.start}-${claim.end}`;

/** `onSelect` is given the claim's range, and the element if it was clicked. */
export function markedAnswer(answer, onSelect) {
  const element = el("div.prose.claims", { onkeydown });
  // One for each claim, with a part for each line that it crosses. The first part is its button.
  // They are kept across draws, so that a verdict takes nobody's focus away.
  let marks = [];
  let [tree, ranges, latest] = [null, null, [[], null]];
  const buttons = () => marks.map(({ parts }) => parts[0].element);

  function onkeydown(event) {
    const at = buttons().indexOf(event.target);
    const activates = event.key === "Enter" || event.key === " ";
    if (at < 0 || event.altKey || event.metaKey || !(activates || event.key in STEPS)) return;
    event.preventDefault();
    if (activates) event.target.click();
    else buttons()[at + STEPS[event.key]]?.focus();
  }

  function addPart(mark, pieces, isLast) {
    const part = el("span.claim", { onclick: () => onSelect(mark.range, part) });
    if (!mark.parts.length) {
      part.setAttribute("role", "button");
      part.addEventListener("focus", () => part.matches(":focus-visible") && onSelect(mark.range, part));
    }
    mark.parts.push({ element: part, pieces, isLast });
    return part;
  }

  /** Gives the button that is to get the focus back. */
  function place(claims) {
    const focused = marks[buttons().indexOf(document.activeElement)]?.range;
    let at = 0;
    marks = claims.map((claim) => {
      // Where two claims overlap, the words go to the first. Both keep their badge.
      const start = Math.max(at, claim.start);
      at = Math.max(at, claim.end);
      return { range: rangeOf(claim), start, end: at, parts: [] };
    });
    layOut(element, answer, tree, marks, addPart);
    return marks.find(({ range }) => range === focused)?.parts[0].element;
  }

  function draw(claims, selected) {
    latest = [claims, selected];
    const now = claims.map(rangeOf).join();
    const refocus = now !== ranges && place(claims);
    ranges = now;
    const stop = Math.max(0, claims.indexOf(selected));
    claims.forEach((claim, at) => {
      const { parts } = marks[at];
      parts[0].element.tabIndex = at === stop ? 0 : -1;
      parts[0].element.setAttribute("aria-pressed", claim === selected);
      for (const part of parts) {
        part.element.classList.toggle("selected", claim === selected);
        if (part.claim !== claim) paint(part, (part.claim = claim));
      }
    });
    if (refocus) refocus.focus({ preventScroll: true });
  }

  withTrees([answer], (parsed) => {
    [tree, ranges] = [parsed, null];
    draw(...latest);
  });
  return { element, draw };
}

function paint({ element, pieces, isLast }, { verdict, spans = [] }) {
  Object.assign(element.dataset, { verdict, tone: toneOf(verdict) });
  fill(element, el("span.words", {}, shown(pieces, spans)), isLast && ["\u00a0", badge(verdict)]);
}
