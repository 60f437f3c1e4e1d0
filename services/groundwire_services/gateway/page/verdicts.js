// Every verdict has a symbol and a word, so that none depends on colour.
import { el } from "./dom.js";
import { say } from "./language.js";

const LOOKS = {
  supported: ["good", "✓"],
  grounded: ["good", "✓"],
  contradicted: ["bad", "✕"],
  hallucinated: ["bad", "✕"],
  unsupported: ["doubt", "?"],
  unchecked: ["unknown", "!"],
  no_claims: ["plain", "–"],
  answered: ["plain", "•"], // Not green: a reviewer's answer goes out whatever its verdict.
  refused: ["plain", "–"],
  blocked: ["bad", "✕"],
  error: ["unknown", "!"],
  pending: ["pending", "…"],
};
export const OF_CLAIMS = ["contradicted", "unsupported", "unchecked", "supported"];

// One that this page does not know must not look fine either.
const known = (verdict) => (verdict in LOOKS ? verdict : "unchecked");
export const toneOf = (verdict) => LOOKS[known(verdict)][0];
export const symbolOf = (verdict) =>
  el("span.symbol", { "aria-hidden": true }, LOOKS[known(verdict)][1]);

export function badge(verdict, label = say(`verdict.${known(verdict)}`)) {
  return el("span.badge", { "data-tone": toneOf(verdict) }, symbolOf(verdict), label);
}

export function summary({ verdict, claims }) {
  const counts = OF_CLAIMS.map((kind) => {
    const count = claims.filter((claim) => claim.verdict === kind).length;
    return count > 0 && [badge(kind, say(`count.${kind}`, count)), " "];
  });
  return el(
    "div.summary",
    { "data-tone": toneOf(verdict), "data-verdict": verdict },
    symbolOf(verdict),
    el("div", {}, el("h2", {}, say(`verdict.${known(verdict)}`)), say(`means.${known(verdict)}`)),
    el("div.counts", {}, counts),
  );
}
