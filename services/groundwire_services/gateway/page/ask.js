// The Ask view: a conversation, whose address is that of its latest run.
import { runAddress, setAddress } from "./address.js";
import { newId } from "./api.js";
import { chosenCollection, loadDocuments } from "./documents.js";
import { byId, fill } from "./dom.js";
import { language } from "./language.js";
import { kept } from "./memory.js";
import { refreshOutdated } from "./outdated.js";
import { turnView } from "./turn.js";

const MOST_KEPT = 20;
const [field, turns] = [byId("question"), byId("turns")];
const newThread = () => ({ id: newId(), turns: [] });
/** This tab's conversations, with the current one last. */
let threads = kept("ask.threads", () => threads) ?? [newThread()];
let [shown, leaving, isStale] = [null, null, false];
field.value = kept("ask.question", () => field.value) ?? "";

export function enterAsk({ id }) {
  const thread = id ? threads.find((each) => each.turns.some((turn) => turn.id === id)) : threads.at(-1);
  if (!thread) return location.replace(runAddress(id));
  const isBack = thread !== threads.at(-1);
  if (thread === shown && !isStale) refreshOutdated(turns);
  else show(thread);
  loadDocuments(isBack ? thread.turns.at(-1).json.collection : null);
  updateAddress();
}

function show(thread) {
  leaving?.abort();
  [shown, leaving, isStale] = [thread, new AbortController(), false];
  threads = [...threads.filter((other) => other !== thread && other.turns.length), thread].slice(-MOST_KEPT);
  fill(turns, thread.turns.map((turn) => turnView(turn, leaving.signal)));
}

const updateAddress = (options) => setAddress("ask", shown.turns.at(-1)?.id, options);

byId("ask-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const [collection, question] = [chosenCollection(), field.value.trim()];
  if (!collection || !question) return;
  field.value = "";
  const turn = { id: newId(), question, json: { collection, question, language, stream: "hold", thread_id: shown.id } };
  shown.turns.push(turn);
  turns.append(turnView(turn, leaving.signal));
  updateAddress();
  byId("ask-form").scrollIntoView({ block: "nearest" });
});

turns.addEventListener("asked", () => updateAddress());
// The collection may be what was wrong, so the question goes back into its field.
turns.addEventListener("failed", ({ detail }) => (field.value ||= detail.question));
addEventListener("documentschange", () => refreshOutdated(turns));
addEventListener("runchange", () => (isStale ||= byId("ask-view").hidden));

byId("new-thread").addEventListener("click", () => {
  show(newThread());
  updateAddress({ isNewPlace: true });
  field.focus();
});
