// Quotes, in their source where the page has it.
import { el, link } from "./dom.js";
import { say } from "./language.js";
import { marked, slicer } from "./text.js";

const CONTEXT = 3000;

export const sourceName = (id) => (/^\d+$/.test(id) ? say("source", id) : id);

export function quotation(evidence, sources = []) {
  const { source, heading, page, url, ocr } = evidence;
  const caption = el(
    "figcaption",
    {},
    link(url, sourceName(source)),
    heading && ` · ${heading.replaceAll(" > ", " › ")}`,
    page && [" · ", say("page", page)],
    ocr && " · OCR",
  );
  const text = sources.find(({ id }) => id === source)?.text;
  const quote = inSource(evidence, text) ?? el("blockquote", {}, readable(evidence));
  return el("figure", {}, caption, quote);
}

/** Drops the marks around a Markdown warning. In another format, `>` may mean "more than". */
function readable({ source, quote }) {
  if (!/\.(md|markdown|mdx)$/i.test(source)) return quote;
  return quote.replace(/^> (?!\d)/gm, "").replace(/(^|\s)\*\*(\S[^*\n]*)\*\*/g, "$1$2");
}

function inSource(evidence, text = "") {
  const slice = slicer(text);
  if (slice(evidence.start, evidence.end) !== evidence.quote) return null;
  const [from, to] = [Math.max(0, evidence.start - CONTEXT), evidence.end + CONTEXT];
  const parts = [from > 0 && "…", marked(slice, from, to, [evidence]), slice(to, to + 1) && "…"];
  return el("blockquote.source", { tabindex: 0 }, parts);
}

/** Scrolls each source to its quote, and leaves the page where it is. */
export function revealQuotes(container) {
  for (const mark of container.querySelectorAll(".source mark")) {
    const box = mark.parentElement;
    box.scrollTop = mark.offsetTop - Math.max(8, (box.clientHeight - mark.offsetHeight) / 2);
  }
}
