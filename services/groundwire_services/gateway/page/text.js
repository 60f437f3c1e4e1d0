// The server's offsets count code points, and JavaScript's count UTF-16 units.
import { el } from "./dom.js";

/** Gives a `slice` that counts as the server does. */
export function slicer(text) {
  const points = Array.from(text);
  return (start, end) => points.slice(start, end).join("");
}

/** The text from `start` to `end`, with the parts that lie in `ranges` marked. */
export function marked(slice, start, end, ranges) {
  const parts = [];
  let at = start;
  for (const range of [...ranges].sort((a, b) => a.start - b.start)) {
    const [from, to] = [Math.max(at, range.start), Math.min(end, range.end)];
    if (from >= to) continue;
    parts.push(slice(at, from), el("mark", {}, slice(from, to)));
    at = to;
  }
  return [...parts, slice(at, end)];
}

/** The answer after one more event. */
export function revised(answer, event) {
  if (event.type === "answer_delta") return answer + event.text;
  if (event.type !== "content_retracted") return answer;
  const slice = slicer(answer);
  return slice(0, event.start) + event.replacement + slice(event.end);
}
