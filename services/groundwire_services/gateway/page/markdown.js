// The gateway parses Markdown into trees whose leaves are ranges of the text. It sends no HTML.
import { post } from "./api.js";
import { key } from "./key.js";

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

async function parseWanted() {
  const all = [...wanted];
  wanted.clear();
  while (all.length) {
    const batch = all.splice(0, MOST_AT_ONCE);
    const parsed = await treesOf(batch.map(([text]) => text));
    batch.forEach(([text, waiting], at) => {
      if (parsed) trees.set(text, parsed[at]);
      if (trees.size > MOST_KEPT) trees.delete(trees.keys().next().value);
      for (const resolve of waiting) resolve();
    });
  }
}

/** Null if they cannot be parsed now, and they then stay as they were written. */
async function treesOf(texts) {
  const sentWith = key;
  try {
    return await post("/page/markdown", { json: { texts }, quiet: true });
  } catch (error) {
    if (error.status !== 401) return null;
    // The first check is drawn before the page has asked for a key.
    if (key === sentWith) await new Promise((resolve) => addEventListener("keychange", resolve, { once: true }));
    return treesOf(texts);
  }
}
