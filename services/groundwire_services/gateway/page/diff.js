// Compares two texts word by word. Edits cannot be replayed: each round has offsets of its own.

const MOST_CELLS = 4_000_000;
const WORDS = /[\p{L}\p{M}\p{N}]+(?:[.,'’-][\p{L}\p{M}\p{N}]+)*|\s+|[^\p{L}\p{N}\s]+/gu;
const SENTENCES = /[^.!?\n]+|[.!?\n]+/gu;

/** Gives `{ same }` and `{ old, new }` parts, in order. */
export function diff(before, after) {
  for (const unit of [WORDS, SENTENCES]) {
    const [a, b] = [before.match(unit) ?? [], after.match(unit) ?? []];
    if (a.length * b.length <= MOST_CELLS) return compare(a, b);
  }
  return [{ old: before, new: after }];
}

function compare(a, b) {
  const common = commonLengths(a, b);
  const parts = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    if (a[i] === b[j]) {
      keep(parts, a[i++]);
      j += 1;
    } else if (j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1])) {
      openChange(parts).old += a[i++];
    } else {
      openChange(parts).new += b[j++];
    }
  }
  return parts;
}

function commonLengths(a, b) {
  const common = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      common[i][j] =
        a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  return common;
}

function keep(parts, text) {
  if (parts.at(-1)?.same) parts.at(-1).same += text;
  else parts.push({ same: text });
}

/** Changes that only a space separates read better as one. */
function openChange(parts) {
  if (parts.length > 1 && parts.at(-1).same === " ") {
    parts.pop();
    parts.at(-1).old += " ";
    parts.at(-1).new += " ";
  }
  if (!parts.length || parts.at(-1).same) parts.push({ old: "", new: "" });
  return parts.at(-1);
}
