// Draws a text from its Markdown tree, with ranges of it wrapped: claims, quotes, citation marks.
//
// A range may cross bold text, or the cells of a table. So the tree is flattened into lines, each
// a row of pieces that know their offsets and their styles, and a range is wrapped once per line.
import { el, fill } from "./dom.js";
import { withTrees } from "./markdown.js";
import { lengthOf, slicer } from "./text.js";

const STYLES = { strong: "strong", em: "em", s: "s", code: "code", a: "span.address" };
const BLOCKS = new Set("p ul ol li pre hr table thead tbody tr th td".split(" "));
const blockFor = (tag) => (BLOCKS.has(tag) ? tag : tag === "blockquote" ? "div.quoted" : "p.heading");

/** An element that holds the text, with each of the `ranges` wrapped. See `layOut`. */
export function formatted(element, text, ranges = [], wrap = (_, pieces) => el("mark", {}, shown(pieces))) {
  withTrees([text], (tree) => layOut(element, text, tree, ranges, wrap));
  return element;
}

/**
 * Fills the element. The ranges are in order and do not overlap. `wrap(range, pieces, isLast)`
 * gives the node for a range's part of one line, and is called at least once for each range.
 */
export function layOut(element, text, tree, ranges, wrap) {
  const lines = linesOf(fill(element), text, tree);
  for (const range of ranges) {
    const crossed = lines.filter(({ pieces }) => pieces.some((piece) => overlaps(piece, range)));
    const nearest = lines.findLast(({ pieces }) => pieces[0].start <= range.start) ?? lines[0];
    const homes = crossed.length ? crossed : [nearest];
    for (const line of homes) line.ranges.push([range, line === homes.at(-1)]);
  }
  for (const line of lines) {
    let at = 0;
    const parts = line.ranges.map(([range, isLast]) => {
      const before = shown(cut(line.pieces, at, range.start));
      at = range.end;
      return [before, wrap(range, cut(line.pieces, range.start, range.end), isLast)];
    });
    fill(line.element, parts, shown(cut(line.pieces, at, Infinity)));
  }
  element.dispatchEvent(new Event("formatted", { bubbles: true }));
}

/** The start of a text for a list: its words, without the signs of Markdown. */
export function excerptOf(text) {
  const element = el("span.excerpt");
  withTrees([text], (tree) => fill(element, visibleSlicer(text, tree)(0, Infinity)));
  return element;
}

/** Gives a `slice` of what a reader sees of the text. */
export function visibleSlicer(text, tree) {
  const lines = linesOf(el("div"), text, tree);
  const within = (start, end) => lines.map(({ pieces }) => cut(pieces, start, end).map((p) => p.text).join(""));
  return (start, end) => within(start, end).filter(Boolean).join(" ");
}

/** The pieces as nodes, with the parts that lie in `marks` marked. */
export function shown(pieces, marks = []) {
  const parts = [];
  let at = 0;
  for (const { start, end } of marks.toSorted((a, b) => a.start - b.start)) {
    const inside = cut(pieces, Math.max(at, start), end);
    if (!inside.length) continue;
    parts.push(cut(pieces, at, start).map(styled), el("mark", {}, inside.map(styled)));
    at = end;
  }
  return [...parts, cut(pieces, at, Infinity).map(styled)];
}

const styled = ({ text, styles }) => styles.reduceRight((inner, tag) => el(tag, {}, inner), text);
const overlaps = (a, b) => Math.max(a.start, b.start) < Math.min(a.end, b.end);

function cut(pieces, start, end) {
  return pieces
    .filter((piece) => overlaps(piece, { start, end }))
    .map((piece) => {
      const [from, to] = [Math.max(start, piece.start), Math.min(end, piece.end)];
      const text = piece.slice(from, to);
      return { ...piece, start: from, end: to, text };
    });
}

/** Builds the blocks in `root`, and gives their lines, which are still empty. There is at least one. */
function linesOf(root, text, tree) {
  const [slice, lines] = [slicer(text), []];
  let [line, at] = [null, 0];

  function addPiece(parent, piece) {
    if (!line) lines.push((line = { element: parent.appendChild(el("span")), pieces: [], ranges: [] }));
    line.pieces.push(piece);
    at = piece.end;
  }

  function addNode(parent, node, styles) {
    if (Array.isArray(node)) {
      const [start, end, sign] = node;
      // An entity or an escape stands for one character, which goes with its start.
      addPiece(parent, { start, end, styles, slice: sign ? (from) => (from === start ? sign : "") : slice });
    } else if (node.tag === "br") {
      addPiece(parent, { start: at, end: at + 1, styles: [], slice: () => "\n" });
    } else if (node.tag in STYLES) {
      for (const child of node.children) addNode(parent, child, [...styles, STYLES[node.tag]]);
    } else {
      const block = el(blockFor(node.tag), "value" in node ? { value: node.value } : {});
      parent.append(node.tag === "table" ? el("div.table", {}, block) : block);
      line = null;
      for (const child of node.children) addNode(block, child, []);
      line = null;
    }
  }

  for (const node of tree ?? []) addNode(root, node, []);
  if (!lines.length) addNode(fill(root), [0, lengthOf(text)], []);
  return lines;
}
