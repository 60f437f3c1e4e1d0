// The dialog that shows a document at the place of a quote.
import { get } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { formatted } from "./formatted.js";
import { say } from "./language.js";
import { notice, problem } from "./notices.js";
import { outdatedWarnings } from "./outdated.js";
import { lengthOf } from "./text.js";

const [dialog, body] = [byId("reader"), byId("reader-body")];
let reading = null;

function open(title) {
  reading?.abort();
  fill(byId("reader-title"), title);
  fill(byId("reader-remark"));
  if (!dialog.open) dialog.showModal();
  return (reading = new AbortController()).signal;
}

export function openSupplied(title, text, quote) {
  open(title);
  fill(body, formatted(el("div.passage"), text, [quote]));
  reveal();
}

/** A collection holds chunks, so a long document is read a stretch at a time. */
export async function openStored(collection, quote, offset = quote.start) {
  const signal = open(quote.source);
  fill(body, el("p.working", {}, say("stage.start")));
  try {
    const query = new URLSearchParams({ name: quote.source, offset });
    const [{ chunks, total }, warnings] = await Promise.all([
      get(`/page/collections/${collection}/excerpt?${query}`, { signal }),
      outdatedWarnings(collection, [quote], signal),
    ]);
    const more = (label, { start }) => button("", () => openStored(collection, quote, start), say(label));
    const passages = chunks.map((chunk, at) => passage(chunk, chunks[at - 1], warnings.length ? null : quote));
    passages.findLast((_, at) => chunks[at].start <= offset)?.classList.add("here");
    fill(byId("reader-remark"), warnings.map((warning) => notice("doubt", warning)));
    fill(
      body,
      chunks[0]?.position > 0 && more("reader.earlier", chunks[0]),
      passages,
      chunks.at(-1)?.position < total - 1 && more("reader.later", chunks.at(-1)),
    );
    reveal();
  } catch (error) {
    if (!signal.aborted) fill(body, problem(error));
  }
}

function passage(chunk, previous, quote) {
  const place = ({ title, headings, page }) => JSON.stringify([title, headings, page]);
  const heading = [(chunk.headings.length ? chunk.headings : [chunk.title]).join(" › ")];
  if (chunk.page) heading.push(" · ", say("page", chunk.page));
  const range = quote && { start: quote.start - chunk.start, end: quote.end - chunk.start };
  const isQuoted = range && range.end > 0 && range.start < lengthOf(chunk.text);
  return el(
    "section.stack",
    {},
    !(previous && place(previous) === place(chunk)) && el("h3", {}, heading),
    formatted(el("div.passage"), chunk.text, isQuoted ? [range] : []),
  );
}

function reveal() {
  const here = body.querySelector(".here") ?? body;
  (here.querySelector("mark") ?? here).scrollIntoView({ block: "center" });
}

let isRevealDue = false;
body.addEventListener("formatted", () => {
  if (!isRevealDue) queueMicrotask(() => ((isRevealDue = false), reveal())); // Once for a whole batch.
  isRevealDue = true;
});
byId("reader-close").addEventListener("click", () => dialog.close());
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
addEventListener("hashchange", () => dialog.close());
