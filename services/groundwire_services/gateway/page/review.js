// The Review view: the one review that the address names, whether it waits or has been decided.
import { setAddress } from "./address.js";
import { get, post } from "./api.js";
import { decisionForm } from "./decision.js";
import { byId, el, fill } from "./dom.js";
import { showDossier } from "./dossier.js";
import { say } from "./language.js";
import { decisionNotice, notice, problem } from "./notices.js";
import { refreshOutdated } from "./outdated.js";
import { markOpened, watchQueue } from "./queue.js";
import { titled } from "./result.js";

const [dossier, status, problems] = ["dossier", "review-status", "review-problem"].map(byId);
/** `state` is `loading`, `failed`, `waiting`, `sending` or `decided`. */
let opened = null;

export function enterReview({ isFromElsewhere, id = isFromElsewhere ? opened?.id : undefined }) {
  watchQueue();
  setAddress("review", id);
  if (id !== opened?.id || opened?.state === "failed") open(id);
}

async function open(id) {
  const review = (opened = id ? { id, state: "loading" } : null);
  markOpened(id);
  for (const part of [status, dossier, problems]) fill(part);
  if (!review) return;
  try {
    const found = await get(`/v1/reviews/${id}`).catch((error) => {
      if (error.status === 409) return get(`/page/decisions/${id}`);
      throw error;
    });
    if (opened !== review) return;
    showDossier(dossier, found.saw ?? found, { isDecided: Boolean(found.saw) });
    if (found.saw) fill(status, whatWasDecided(found));
    else dossier.append(decisionForm(found, (decision) => decide(review, decision)));
    review.state = found.saw ? "decided" : "waiting";
    (found.saw ? status : dossier).focus();
  } catch (error) {
    review.state = "failed";
    if (opened === review) fill(problems, problem(error));
  }
}

function whatWasDecided({ decision, ...review }) {
  const sources = decision?.sources.map((source) => titled("review.added", source.text ?? source));
  return decisionNotice({ ...review, note: decision?.note }, decision?.text && titled("review.text", decision.text), sources);
}

async function decide(review, json) {
  fill(problems);
  review.state = "sending";
  let isRecorded = false;
  try {
    const recorded = await post(`/v1/reviews/${review.id}/decision`, { json });
    [review.state, isRecorded] = ["decided", true];
    if (opened === review) {
      for (const part of dossier.querySelectorAll(".decision, .expiry")) part.remove();
      const parts = [notice("good", say("review.recorded")), whatWasDecided({ ...recorded, decision: { sources: [], ...json } })];
      fill(status, parts).focus();
    }
  } catch (error) {
    review.state = "waiting";
    if (error.status === 409) await tellOfOthersDecision(review);
    else if (opened === review) fill(problems, problem(error));
    problems.scrollIntoView({ block: "nearest" });
  }
  if (!byId("review-view").hidden) watchQueue();
  return isRecorded;
}

/** The form stays, with what the reviewer wrote, but can no longer be sent. */
async function tellOfOthersDecision(review) {
  const entry = await get(`/page/decisions/${review.id}`, { quiet: true }).catch(() => null);
  if (!entry || opened !== review || review.state !== "waiting") return;
  review.state = "decided";
  for (const button of dossier.querySelectorAll(".decision button")) button.disabled = true;
  dossier.querySelector(".expiry").remove();
  fill(problems, el("div.stack", {}, notice("doubt", say("review.late")), whatWasDecided(entry)));
}

addEventListener("queue", ({ detail: waiting }) => {
  if (opened?.state === "failed" && waiting.includes(opened.id)) open(opened.id);
  if (opened?.state !== "waiting") return;
  if (waiting.includes(opened.id)) refreshOutdated(dossier);
  else tellOfOthersDecision(opened);
});
