// A check, as it goes on and once it has ended: claims, the chosen one's evidence, the correction.
import { callsOf } from "./calls.js";
import { markedAnswer, rangeOf } from "./claims.js";
import { correctionOf } from "./correction.js";
import { button, el, fill } from "./dom.js";
import { quotation, revealQuotes } from "./evidence.js";
import { knows, say, sayName } from "./language.js";
import { remarks } from "./notices.js";
import { outdatedRemark } from "./outdated.js";
import { OF_CLAIMS, badge } from "./verdicts.js";

const GAP_PX = 12;

export class ReportView {
  #claims = new Map();
  #selected = null;
  #explained = null;
  #isDue = false;
  #feedbackOn = () => null;
  #remarks = el("div.stack");
  #reason = el("div.reason", { "aria-live": "polite" });
  #quotes = el("div.stack");
  #feedback = el("div");
  #unpin = button("quiet.unpin", () => this.#detail.classList.remove("pinned"), say("close"));
  #detail = el("div.detail", { hidden: "" }, this.#unpin, this.#reason, this.#quotes, this.#feedback);
  #skipped = el("details.skipped", { hidden: "" });
  #calls = el("div");
  #correction = el("div");
  #profile = el("div.hint");

  /** `origin` is the run's `{ sources, collection }`. */
  constructor(answer, origin) {
    Object.assign(this, { answer, origin });
    this.text = markedAnswer(answer, (range, element) => this.#select(range, element));
    const head = [el("h2", {}, say("claims")), el("span.hint", {}, say("claims.hint"))];
    const body = [this.text.element, this.#detail, this.#skipped];
    this.card = el("section.card", {}, el("div.row.apart", {}, head), body);
    this.element = el("div.stack", {}, this.#remarks, this.card, this.#calls, this.#correction, this.#profile);
  }

  onEvent(event) {
    if (event.type === "correction") this.#correct({ text: event.text, verdict: "pending" });
    // The offsets of later rounds are into a correction, not into this answer.
    if (event.round !== 0) return;
    if (event.type === "claim") this.#put({ ...event, verdict: "pending" });
    if (event.type === "verdict") this.#put(event.claim);
  }

  /** The check of a question's answer has no remarks of its own: they are shown with the answer. */
  finish(report, { feedback = null, hasRemarks = true } = {}) {
    this.#feedbackOn = (claim) => feedback?.buttons(report.claims.indexOf(claim));
    this.#claims.clear();
    for (const claim of report.claims) this.#put(claim);
    const worst = OF_CLAIMS.map((kind) => report.claims.find((c) => c.verdict === kind)).find(Boolean);
    if (worst && !this.#claims.has(this.#selected)) this.#selected = rangeOf(worst);
    fill(this.#remarks, hasRemarks && [remarks(report), outdatedRemark(report, this.origin)]);
    this.card.hidden = !this.answer && !report.claims.length;
    fill(this.#calls, callsOf(report.tool_calls ?? [], this.origin));
    fill(this.#profile, report.profile && say("profile", report.profile));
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

  /** The detail is held at the foot of the screen, and the page moves only to uncover the claim. */
  #select(range, element) {
    this.#selected = range;
    this.#draw();
    this.#detail.classList.add("pinned");
    revealQuotes(this.#quotes);
    const { top, bottom } = element.getBoundingClientRect();
    const covered = bottom + GAP_PX - (innerHeight - this.#detail.offsetHeight);
    if (covered > 0) scrollBy(0, Math.min(covered, Math.max(0, top - GAP_PX)));
  }

  #draw() {
    this.#isDue = false;
    const claim = this.#claims.get(this.#selected);
    this.text.draw([...this.#claims.values()].sort((a, b) => a.start - b.start), claim);
    this.#detail.hidden = !claim;
    if (claim && claim !== this.#explained) this.#explain((this.#explained = claim));
  }

  #explain(claim) {
    const { verdict, kind, reason, confidence, evidence = [] } = claim;
    const sure = typeof confidence === "number" && say("confidence", Math.floor(confidence * 100));
    // The general kinds have no phrase, since they only repeat the verdict.
    const fault = knows(`fault.${kind}`) && el("span.tag", {}, say(`fault.${kind}`));
    fill(
      this.#reason,
      el("div.row", {}, badge(verdict), fault, sure && el("span.hint", {}, sure)),
      reason && el("p", {}, reason),
    );
    // The deciding quote comes first, and only it is shown in its source.
    const quotes = evidence.filter(({ quote }) => quote);
    fill(this.#quotes, quotes.map((quote, at) => quotation(quote, this.origin, { inContext: at === 0 })));
    fill(this.#feedback, this.#feedbackOn(claim));
    revealQuotes(this.#quotes);
  }
}
