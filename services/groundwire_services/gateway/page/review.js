// The Review view: the queue, and the one review that is open.
import { call, get } from "./api.js";
import { decisionForm } from "./decision.js";
import { byId, el, fill } from "./dom.js";
import { showDossier } from "./dossier.js";
import { say } from "./language.js";
import { notice, problem, reasonsOf } from "./notices.js";

const REFRESH_MS = 5000;
const [queue, dossier, status] = ["queue", "dossier", "review-status"].map(byId);
const problems = byId("review-problem");
let [listed, opened, timer, listing] = [null, null, null, null];

export async function loadQueue() {
  clearTimeout(timer);
  listing?.abort();
  const { signal } = (listing = new AbortController());
  try {
    showQueue(await get("/v1/reviews", signal));
    fill(byId("queue-problem"));
    timer = setTimeout(() => byId("review-view").hidden || loadQueue(), REFRESH_MS);
  } catch (error) {
    if (!signal.aborted) fill(byId("queue-problem"), problem(error));
  }
}

function showQueue(reviews) {
  const ids = reviews.map((review) => review.review_id).join();
  if (ids === listed) return;
  listed = ids;
  const focused = queue.contains(document.activeElement) && document.activeElement.value;
  fill(queue, reviews.map(line), !reviews.length && el("li.hint", {}, say("review.none")));
  for (const button of queue.querySelectorAll("button")) if (button.value === focused) button.focus();
  markOpened(opened);
}

function line(review) {
  const button = el(
    "button",
    { value: review.review_id, onclick: () => open(review.review_id) },
    el("span", {}, reasonsOf(review)),
    el("span.excerpt", {}, review.excerpt),
    el("span.hint", {}, say("review.since", review.requested_at)),
  );
  return el("li", {}, button);
}

function markOpened(id) {
  opened = id;
  for (const button of queue.querySelectorAll("button")) {
    button.setAttribute("aria-current", button.value === id);
  }
}

async function open(id) {
  markOpened(id);
  for (const part of [status, dossier, problems]) fill(part);
  try {
    const found = await get(`/v1/reviews/${id}`);
    if (opened !== id) return;
    showDossier(dossier, found);
    dossier.append(decisionForm(found, (decision) => decide(id, decision)));
    dossier.focus();
  } catch (error) {
    if (opened === id) fail(error);
  }
}

async function decide(id, json) {
  fill(problems);
  try {
    await call("POST", `/v1/reviews/${id}/decision`, { json });
  } catch (error) {
    return fail(error);
  }
  if (opened === id) fill(dossier);
  fill(status, notice("good", say("review.recorded"))).focus();
  loadQueue();
}

/** The form stays, with what the reviewer wrote. */
function fail(error) {
  const isLate = error.status === 409;
  fill(problems, isLate ? notice("doubt", say("review.late")) : problem(error));
  problems.scrollIntoView({ block: "nearest" });
  if (isLate) loadQueue();
}

byId("refresh").addEventListener("click", loadQueue);
