// A check, as it goes on and once it has ended: claims, the chosen one's evidence, the correction.
import { markedAnswer, rangeOf } from "./claims.js";
import { correctionOf } from "./correction.js";
import { el, fill } from "./dom.js";
import { quotation, revealQuotes } from "./evidence.js";
import { knows, say, sayName } from "./language.js";
import { remarks } from "./notices.js";
import { OF_CLAIMS, badge } from "./verdicts.js";

export class ReportView {
  #claims = new Map();
  #selected = null;
  #explained = null;
  #isDue = false;
  #remarks = el("div.stack");
  #reason = el("div.reason", { "aria-live": "polite" });
  #quotes = el("div.stack");
  #detail = el("div.detail", { hidden: "" }, this.#reason, this.#quotes);
  #skipped = el("details.skipped", { hidden: "" });
  #correction = el("div");

  constructor(answer, sources) {
    Object.assign(this, { answer, sources });
    this.text = markedAnswer(answer, (range, reveal) => this.#select(range, reveal));
    const head = [el("h2", {}, say("claims")), el("span.hint", {}, say("claims.hint"))];
    const body = [this.text.element, this.#detail, this.#skipped];
    const card = el("section.card", {}, el("div.row.apart", {}, head), body);
    this.element = el("div.stack", {}, this.#remarks, card, this.#correction);
  }

  onEvent(event) {
    if (event.type === "correction") this.#correct({ text: event.text, verdict: "pending" });
    // The offsets of later rounds are into a correction, not into this answer.
    if (event.round !== 0) return;
    if (event.type === "claim") this.#put({ ...event, verdict: "pending" });
    if (event.type === "verdict") this.#put(event.claim);
  }

  finish(report) {
    this.#claims.clear();
    for (const claim of report.claims) this.#put(claim);
    const worst = OF_CLAIMS.map((kind) => report.claims.find((c) => c.verdict === kind)).find(Boolean);
    if (worst && !this.#claims.has(this.#selected)) this.#selected = rangeOf(worst);
    fill(this.#remarks, remarks(report));
    this.#listSkipped(report.skipped ?? []);
    this.#correct(report.correction);
    this.#draw();
  }

  /** The run failed, so what still waits will never be checked. */
  abandon() {
    for (const claim of this.#claims.values()) {
      if (claim.verdict === "pending") this.#put({ ...claim, verdict: "unchecked" });
    }
    this.#correct(null);
    this.element.hidden = this.#claims.size === 0;
  }

  #correct(correction) {
    fill(this.#correction, correction && correctionOf(this.answer, correction));
  }

  #listSkipped(parts) {
    const items = parts.map(({ kind, text }) =>
      el("li", {}, el("span.tag", {}, sayName("skipped", kind)), " ", text),
    );
    fill(this.#skipped, el("summary", {}, say("skipped", parts.length)), el("ul", {}, items));
    this.#skipped.hidden = parts.length === 0;
  }

  #put(claim) {
    this.#claims.set(rangeOf(claim), claim);
    if (!this.#isDue) queueMicrotask(() => this.#draw()); // Once for a whole batch.
    this.#isDue = true;
  }

  #select(range, reveal) {
    this.#selected = range;
    this.#draw();
    if (reveal) this.#detail.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    this.#isDue = false;
    const claim = this.#claims.get(this.#selected);
    this.text.draw([...this.#claims.values()].sort((a, b) => a.start - b.start), claim);
    this.#detail.hidden = !claim;
    if (claim && claim !== this.#explained) this.#explain((this.#explained = claim));
  }

  #explain({ verdict, kind, reason, confidence, evidence = [] }) {
    const sure = typeof confidence === "number" && say("confidence", Math.floor(confidence * 100));
    // The general kinds have no phrase, since they only repeat the verdict.
    const fault = knows(`fault.${kind}`) && el("span.tag", {}, say(`fault.${kind}`));
    fill(
      this.#reason,
      el("div.row", {}, badge(verdict), fault, sure && el("span.hint", {}, sure)),
      reason && el("p", {}, reason),
    );
    // The deciding quote comes first, and only it is shown in its source.
    fill(this.#quotes, evidence.map((quote, at) => quotation(quote, at ? [] : this.sources)));
    revealQuotes(this.#quotes);
  }
}
