// Buttons that mark a run, or one of its claims, as right or wrong. They need the history.
import { call, get, post } from "./api.js";
import { button, el, fill } from "./dom.js";
import { say } from "./language.js";
import { problem } from "./notices.js";

export class Feedback {
  #given = null;
  #me = null;
  #shown = new Map();

  /** Without the run's record, it fetches that. If there is none, the buttons never appear. */
  constructor(id, record = null) {
    this.path = `/v1/runs/${id}`;
    this.#load(record).catch(() => {});
  }

  /** `claim` is an index in the report, or null for the whole answer. */
  buttons(claim = null) {
    const choices = [false, true].map((isWrong) =>
      button("small", () => this.#toggle(claim, isWrong), say(isWrong ? "feedback.wrong" : "feedback.right")),
    );
    const [marks, trouble] = [el("div.hint", { "aria-live": "polite" }), el("div", { role: "alert" })];
    const question = say(claim === null ? "feedback.answer" : "feedback.claim");
    const row = el("div.row", { role: "group" }, question, el("span.row", {}, choices));
    const element = el("div.feedback", {}, row, marks, trouble);
    this.#shown.set(claim, { element, choices, marks, trouble });
    this.#draw();
    return element;
  }

  async #load(record) {
    const quiet = { quiet: true };
    record ??= await get(`${this.path}/record`, quiet);
    [this.#me, this.#given] = [await get("/page/caller", quiet), record.feedback];
    this.#draw();
  }

  #isMine = (mark, claim) => mark.claim === claim && mark.author === this.#me;

  /** To press the chosen button again withdraws the mark. */
  async #toggle(claim, hallucinated) {
    const { trouble } = this.#shown.get(claim);
    const withdraws = this.#given.some((mark) => this.#isMine(mark, claim) && mark.hallucinated === hallucinated);
    fill(trouble);
    try {
      if (withdraws) await this.#withdraw(claim);
      const added = withdraws ? [] : [await post(`${this.path}/feedback`, { json: { hallucinated, claim } })];
      this.#given = [...this.#given.filter((mark) => !this.#isMine(mark, claim)), ...added];
      dispatchEvent(new Event("runchange")); // Another view may show the same run.
      this.#draw();
    } catch (error) {
      fill(trouble, problem(error));
    }
  }

  async #withdraw(claim) {
    try {
      await call("DELETE", `${this.path}/feedback${claim === null ? "" : `?claim=${claim}`}`);
    } catch (error) {
      if (error.status !== 404) throw error;
      await this.#load(); // Another tab has withdrawn it, unless this finds that the run is gone.
    }
  }

  #draw() {
    for (const [claim, { element, choices, marks }] of this.#shown) {
      element.hidden = !this.#given;
      const given = this.#given?.filter((mark) => mark.claim === claim) ?? [];
      const mine = given.find((mark) => this.#isMine(mark, claim));
      choices.forEach((choice, at) => choice.setAttribute("aria-pressed", mine?.hallucinated === (at === 1)));
      fill(marks, given.map(line));
    }
  }
}

export const markedAs = ({ hallucinated }) => say(hallucinated ? "feedback.markedWrong" : "feedback.markedRight");

const line = (mark) =>
  el(
    "p",
    {},
    markedAs(mark),
    [mark.author, say("time", mark.given_at), mark.note, mark.reference].map((part) => part && [" · ", part]),
  );
