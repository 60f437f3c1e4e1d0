// One turn of a conversation: `{ id, question, json, hasBegun, failure }`, where `json` is its request.
import { answerOf } from "./answer.js";
import { newId } from "./api.js";
import { button, el, fill } from "./dom.js";
import { Feedback } from "./feedback.js";
import { formatted } from "./formatted.js";
import { say } from "./language.js";
import { progress, runProblem } from "./notices.js";
import { resultOf } from "./runs.js";
import { runLinks } from "./share.js";
import { revised } from "./text.js";

/** The turn's element, which fires `asked` when the turn gets a new run, and `failed`. */
export function turnView(turn, signal) {
  const element = el("article.card.turn", { tabindex: -1 });
  answerIn(element, turn, signal);
  return element;
}

async function answerIn(element, turn, signal) {
  const [json, isNew] = [turn.json, !turn.hasBegun && !turn.failure];
  const [status, links] = [el("div", { role: "status" }), el("div")];
  // Busy until the end, so that a screen reader reads the answer once.
  const body = el("div.stack", { "aria-live": "polite", "aria-busy": true });
  const asked = json.question !== turn.question && el("p.hint", {}, say("ask.understood", json.question));
  const head = el("div.row.apart", {}, el("h2", {}, turn.question), el("span.tag", {}, json.collection));
  fill(element, head, asked, body, status, links);
  const tell = progress(status);
  let text = "";

  function onEvent(event) {
    if (!links.firstChild) fill(links, runLinks(turn.id));
    tell(event);
    if (text === (text = revised(text, event))) return;
    fill(body, text && formatted(el("div.prose.answer"), text));
  }

  function again(classes, label, changes) {
    function onclick() {
      Object.assign(turn, { failure: null, ...changes });
      element.focus();
      answerIn(element, turn, signal);
      element.dispatchEvent(new CustomEvent("asked", { bubbles: true }));
    }
    return el("div", {}, button(classes, onclick, say(label)));
  }

  try {
    if (turn.failure) throw turn.failure; // A reload does not ask it again.
    const result = await resultOf(turn, { path: "/v1/ask", json, onEvent, signal });
    const escalated = { id: newId(), hasBegun: false, json: { ...standalone(json, result), escalate: true } };
    fill(body, answerOf(result, json), result.can_escalate && again("", "ask.escalate", escalated));
    fill(links, runLinks(turn.id, result.outcome === "answered" && new Feedback(turn.id).buttons()));
  } catch (error) {
    if (signal.aborted) return;
    const { status: cause, code, message } = error;
    if (!turn.hasBegun || cause === "run") turn.failure = { status: cause, code, message };
    // A run that may still be there is fetched again. Only one that is over is replaced.
    const isOutOfReach = turn.hasBegun && (code === "not_found" || [0, 401, 429, 502, 504].includes(cause));
    const retry = isOutOfReach ? again("", "ask.retry", {}) : again("if-last", "ask.retry", { id: newId(), hasBegun: false });
    fill(body, runProblem(error), retry);
    fill(links);
    if (isNew) element.dispatchEvent(new CustomEvent("failed", { bubbles: true, detail: turn }));
  }
  body.setAttribute("aria-busy", false);
  fill(status);
}

/** The question as it was understood then. In its thread, it would follow up on later turns. */
function standalone({ thread_id: _, ...json }, { path = [] }) {
  return { ...json, question: path.find(({ name }) => name === "resolve")?.query ?? json.question };
}
