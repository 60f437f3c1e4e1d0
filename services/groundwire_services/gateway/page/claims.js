// An answer with its claims marked in place. They are one tab stop, and arrows move among them.
import { el, fill } from "./dom.js";
import { marked, slicer } from "./text.js";
import { badge, toneOf } from "./verdicts.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export const rangeOf = (claim) => `${claim.start}-${claim.end}`;

export function markedAnswer(answer, onSelect) {
  const slice = slicer(answer);
  const element = el("p.prose.claims", { onkeydown }, answer);
  // Kept across draws, so that a verdict takes nobody's focus away.
  let buttons = [];
  let ranges = "";

  function onkeydown(event) {
    const at = buttons.indexOf(event.target);
    const activates = event.key === "Enter" || event.key === " ";
    if (at < 0 || event.altKey || event.metaKey || !(activates || event.key in STEPS)) return;
    event.preventDefault();
    if (activates) event.target.click();
    else buttons[at + STEPS[event.key]]?.focus();
  }

  function layOut(claims) {
    const focused = buttons.find((button) => button === document.activeElement)?.dataset.range;
    const parts = [];
    let at = 0;
    buttons = claims.map((claim) => {
      const range = rangeOf(claim);
      const button = el("span.claim", {
        role: "button",
        "data-range": range,
        onfocus: () => onSelect(range, false),
        onclick: () => onSelect(range, true),
      });
      // Where two claims overlap, the words go to the first. Both keep their badge.
      button.from = Math.max(at, claim.start);
      parts.push(slice(at, button.from), button);
      at = Math.max(at, claim.end);
      return button;
    });
    fill(element, parts, slice(at));
    return buttons.find((button) => button.dataset.range === focused);
  }

  function draw(claims, selected) {
    const now = claims.map(rangeOf).join();
    const refocus = now !== ranges && layOut(claims);
    ranges = now;
    const stop = Math.max(0, claims.indexOf(selected));
    claims.forEach((claim, at) => {
      const button = buttons[at];
      button.tabIndex = at === stop ? 0 : -1;
      button.setAttribute("aria-pressed", claim === selected);
      if (button.claim === claim) return;
      button.claim = claim;
      Object.assign(button.dataset, { verdict: claim.verdict, tone: toneOf(claim.verdict) });
      const words = marked(slice, button.from, claim.end, claim.spans ?? []);
      fill(button, el("span.words", {}, words), "\u00a0", badge(claim.verdict));
    });
    if (refocus) refocus.focus({ preventScroll: true });
  }

  return { element, draw };
}
