// The Ask view: a conversation, in which each turn is a run.
import { answerOf } from "./answer.js";
import { newId } from "./api.js";
import { chosenCollection } from "./documents.js";
import { byId, el, fill } from "./dom.js";
import { say } from "./language.js";
import { problem, progress } from "./notices.js";
import { run } from "./runs.js";
import { revised } from "./text.js";

const field = byId("question");
const newThread = () => ({ id: newId(), leaving: new AbortController() });
let thread = newThread();

function addTurn(fields) {
  const turn = el("article.card.turn", { tabindex: -1 });
  byId("turns").append(turn);
  answerIn(turn, fields);
  byId("ask-form").scrollIntoView({ block: "nearest" });
}

async function answerIn(turn, fields) {
  const { signal } = thread.leaving;
  const status = el("div", { role: "status" });
  // Busy until the end, so that a screen reader reads the answer once.
  const body = el("div.stack", { "aria-live": "polite", "aria-busy": true });
  fill(turn, el("h2", {}, fields.question), body, status);
  const tell = progress(status);
  let text = "";

  function onEvent(event) {
    tell(event);
    if (text === (text = revised(text, event))) return;
    fill(body, text && el("p.prose.answer", {}, text));
  }

  function again(label, more) {
    const onclick = () => (turn.focus(), answerIn(turn, { ...fields, ...more }));
    return el("div", {}, el("button", { onclick }, say(label)));
  }

  try {
    const request = { ...fields, stream: "hold", thread_id: thread.id };
    const result = await run("/v1/ask", request, onEvent, signal);
    fill(body, answerOf(result), result.can_escalate && again("ask.escalate", { escalate: true }));
  } catch (error) {
    if (signal.aborted) return;
    // The collection may be what was wrong, so the question also goes back into its field.
    field.value ||= fields.question;
    fill(body, problem(error), again("ask.retry"));
  }
  body.setAttribute("aria-busy", false);
  fill(status);
}

byId("ask-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const [collection, question] = [chosenCollection(), field.value.trim()];
  if (!collection || !question) return;
  field.value = "";
  addTurn({ collection, question });
});

byId("new-thread").addEventListener("click", () => {
  thread.leaving.abort();
  thread = newThread();
  fill(byId("turns"));
  field.focus();
});
