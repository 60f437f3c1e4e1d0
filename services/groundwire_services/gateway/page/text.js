// The server's offsets count code points, and JavaScript's count UTF-16 units.

/** Gives a `slice` that counts as the server does. */
export function slicer(text) {
  const points = Array.from(text);
  return (start, end) => points.slice(start, end).join("");
}

export const lengthOf = (text) => Array.from(text).length;

/** The answer after one more event. */
export function revised(answer, event) {
  if (event.type === "answer_delta") return answer + event.text;
  if (event.type !== "content_retracted") return answer;
  const slice = slicer(answer);
  return slice(0, event.start) + event.replacement + slice(event.end);
}
