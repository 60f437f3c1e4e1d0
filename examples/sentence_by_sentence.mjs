// For a bot that keeps its own stream: check each sentence as soon as it is finished.
// Usage: node sentence_by_sentence.mjs http://127.0.0.1:8080   (Node 18 or later)

const segmenter = new Intl.Segmenter(undefined, { granularity: "sentence" });

/** A sentence is finished once the next has begun. Together they are exactly the text. */
export async function* sentencesOf(tokens) {
  let rest = "";
  for await (const token of tokens) {
    const parts = Array.from(segmenter.segment(rest + token), (part) => part.segment);
    rest = parts.pop() ?? "";
    yield* parts;
  }
  if (rest) yield rest;
}

/** Yields each sentence with its verdict. One that could not be checked is `unchecked`. */
export async function* checked(tokens, { url, key, ...evidence }) {
  let context = "";
  for await (const sentence of sentencesOf(tokens)) {
    yield { sentence, ...(await check(url, key, { ...evidence, context, answer: sentence })) };
    context += sentence;
  }
}

async function check(url, key, request) {
  if (!request.answer.trim()) return { verdict: "no_claims" };
  try {
    const response = await fetch(`${url}/v1/check`, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: JSON.stringify(request),
    });
    const report = await response.json();
    if (response.status === 200) return { verdict: report.verdict, report };
    return { verdict: "unchecked", problem: report.detail ?? "It waits for a review." };
  } catch (error) {
    return { verdict: "unchecked", problem: error.message };
  }
}

if (process.argv[1]?.endsWith("sentence_by_sentence.mjs")) {
  const messages = [
    { role: "system", content: "Marie Curie was born in 1867. Pierre Curie was born in 1859." },
    { role: "user", content: "Tell me about the Curies." },
  ];
  const tokens = "Marie Curie was born in 1867. She was born in 1859.".match(/.{1,4}/g);
  const options = { url: process.argv[2], key: process.env.GROUNDWIRE_KEY, messages };
  for await (const { sentence, verdict } of checked(tokens, options)) {
    console.log(`${verdict}: ${sentence.trim()}`);
  }
}
