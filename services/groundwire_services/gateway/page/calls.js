// The tool calls that a model proposed, with the verdict on each value.
import { el } from "./dom.js";
import { quotation } from "./evidence.js";
import { say } from "./language.js";
import { badge } from "./verdicts.js";

export function callsOf(calls, origin) {
  if (!calls.length) return null;
  const argument = ({ path, value, verdict, reason, evidence = [] }) =>
    el(
      "li",
      {},
      el("div.row", {}, badge(verdict), el("code", {}, path, path && value && ": ", value)),
      reason && el("p", {}, reason),
      evidence[0]?.quote && quotation(evidence[0], origin),
    );
  const call = ({ name, verdict, arguments: values = [] }) => [
    el("div.row.apart", {}, el("code", {}, el("strong", {}, name)), badge(verdict)),
    values.length > 0 && el("ul", {}, values.map(argument)),
  ];
  return el("section.card.calls", {}, el("h2", {}, say("calls")), calls.map(call));
}
