// Quotes, in their source where the page has it. `origin` is the run's `{ sources, collection }`.
import { button, el, link } from "./dom.js";
import { formatted } from "./formatted.js";
import { say } from "./language.js";
import { openStored, openSupplied } from "./reader.js";
import { lengthOf, slicer } from "./text.js";

const CONTEXT = 3000;

export const sourceName = (id) => (/^\d+$/.test(id) ? say("source", id) : id);

export function quotation(evidence, origin = {}, { inContext = false } = {}) {
  const { source, heading, page, url, ocr } = evidence;
  const open = openerOf(evidence, origin);
  const caption = el(
    "figcaption",
    {},
    open ? button("link", open, sourceName(source)) : link(url, sourceName(source)),
    heading && ` · ${heading.replaceAll(" > ", " › ")}`,
    page && [" · ", say("page", page)],
    ocr && " · OCR",
  );
  const text = inContext && suppliedText(evidence, origin);
  return el("figure", {}, caption, text ? inSource(evidence, text) : formatted(el("blockquote"), evidence.quote));
}

/** A function that opens the quote's document at its place, if the page can read that document. */
export function openerOf(evidence, origin) {
  const text = suppliedText(evidence, origin);
  if (text) return () => openSupplied(sourceName(evidence.source), text, evidence);
  return isStored(evidence, origin) ? () => openStored(origin.collection, evidence) : null;
}

/** A tool's evidence has an address or no file's name, and a reviewer's is named for its review. */
const isStored = ({ source, url, quote }, { collection, sources = [] }) =>
  Boolean(collection && quote && !url) &&
  /^(?!review \d+: ).*\.\w+(#|$)/.test(source) &&
  !sources.some(({ id }) => id === source);

function suppliedText({ source, start, end, quote }, { sources = [] }) {
  const text = sources.find(({ id }) => id === source)?.text;
  return text && slicer(text)(start, end) === quote ? text : null;
}

function inSource({ start, end }, text) {
  const slice = slicer(text);
  let [before, after] = [slice(Math.max(0, start - CONTEXT), start), slice(end, end + CONTEXT)];
  // Whole lines, so that a table's rows stay rows.
  if (start > CONTEXT) before = before.replace(/^(.*\n)?/, (line) => (line ? "…\n\n" : "…"));
  if (slice(end + CONTEXT, end + CONTEXT + 1)) after = after.replace(/(\n.*)?$/, (line) => (line ? "\n\n…" : "…"));
  const quote = { start: lengthOf(before), end: lengthOf(before) + end - start };
  const box = el("blockquote.source", { tabindex: 0, onformatted: () => revealQuotes(box) });
  return formatted(box, before + slice(start, end) + after, [quote]);
}

/** Scrolls a source to its quote, and leaves the page where it is. */
export function revealQuotes(container) {
  const mark = container.querySelector(".source mark");
  if (!mark) return;
  const [box, { top, height }] = [mark.closest(".source"), mark.getBoundingClientRect()];
  box.scrollTop += top - box.getBoundingClientRect().top - Math.max(8, (box.clientHeight - height) / 2);
}
