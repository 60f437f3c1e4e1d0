// The gateway parses Markdown into trees whose leaves are ranges of the text. It sends no HTML.
import { post } from "./api.js";

const MAY_BE_MARKDOWN = /[*`|]|__|~~|\b_\S|\]\(|^\s*(?:[#>]|[-+]\s|\d+[.)]\s)/m;
const JSON_LIKE = /^\s*(?:\{|\[\s*[{["])/;
const [MOST_KEPT, MOST_AT_ONCE, LONGEST] = [500, 50, 100_000];
const trees = new Map();
const wanted = new Map();

/** Calls `draw` with each text's tree, or null for a plain one, at once and when more is known. */
export function withTrees(texts, draw) {
  const known = () => texts.map((text) => trees.get(text) ?? null);
  const missing = texts.filter((text) => needsParsing(text) && !trees.has(text));
  draw(...known());
  if (missing.length) Promise.all(missing.map(parse)).then(() => draw(...known()));
}

const needsParsing = (text) => text.length <= LONGEST && MAY_BE_MARKDOWN.test(text) && !JSON_LIKE.test(text);

function parse(text) {
  if (!wanted.size) queueMicrotask(parseWanted);
  return new Promise((resolve) => wanted.set(text, [...(wanted.get(text) ?? []), resolve]));
}

/** A text that cannot be parsed now stays as it was written. */
async function parseWanted() {
  const all = [...wanted];
  wanted.clear();
  while (all.length) {
    const batch = all.splice(0, MOST_AT_ONCE);
    const json = { texts: batch.map(([text]) => text) };
    const parsed = await post("/page/markdown", { json, quiet: true }).catch(() => null);
    batch.forEach(([text, waiting], at) => {
      if (parsed) trees.set(text, parsed[at]);
      if (trees.size > MOST_KEPT) trees.delete(trees.keys().next().value);
      for (const resolve of waiting) resolve();
    });
  }
}
