// The two lists of the Review view: what is waiting, and what has been decided.
import { get } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { excerptOf } from "./formatted.js";
import { say, sayName } from "./language.js";
import { problem, reasonsOf } from "./notices.js";

const REFRESH_MS = 5000;
const [lists, older] = [byId("review-lists"), byId("older-decisions")];
let [timer, listing, opened] = [null, null, null];
/** Newest first, with no gap in their numbers. */
let decided = [];

/** Goes on refreshing, also through an outage. Fires `queue` on the window with the waiting ids. */
export async function watchQueue({ quiet = false } = {}) {
  stopWatching();
  const { signal } = (listing = new AbortController());
  try {
    const waiting = await get("/v1/reviews", { signal, quiet });
    const newer = await get(`/page/decisions?after=${decided[0]?.number ?? 0}`, { signal, quiet });
    const leavesGap = newer.at(-1)?.number > decided[0]?.number + 1;
    decided = [...newer, ...(leavesGap ? [] : decided)];
    showList(byId("queue"), waiting, waitingLine, "review.none");
    showDecided();
    fill(byId("queue-problem"));
    dispatchEvent(new CustomEvent("queue", { detail: waiting.map((review) => review.review_id) }));
  } catch (error) {
    if (signal.aborted) return;
    const isRefused = [401, 403].includes(error.status);
    fill(byId("queue-problem"), problem(error), !isRefused && el("p.hint", {}, say("review.retrying")));
    // Nobody knows now whether the queue is empty.
    if (isRefused || !byId("queue").querySelector("a")) fill(byId("queue")).ids = null;
    if (isRefused) return;
  }
  timer = setTimeout(() => watchQueue({ quiet: true }), REFRESH_MS);
}

export function stopWatching() {
  clearTimeout(timer);
  listing?.abort();
}

export function markOpened(id) {
  opened = id;
  for (const link of lists.querySelectorAll("li a")) link.setAttribute("aria-current", link.dataset.id === id);
}

/** A list is drawn again only if it has changed, so that it keeps the focus. */
function showList(list, reviews, line, none) {
  const ids = reviews.map((review) => review.review_id).join();
  if (ids === list.ids) return;
  list.ids = ids;
  const focused = list.contains(document.activeElement) && document.activeElement.dataset.id;
  const item = (review) =>
    el("li", {}, el("a.item", { href: `#review/${review.review_id}`, "data-id": review.review_id }, line(review)));
  fill(list, reviews.map(item), !reviews.length && el("li.hint", {}, say(none)));
  for (const link of list.querySelectorAll("a")) if (link.dataset.id === focused) link.focus();
  markOpened(opened);
}

function showDecided() {
  showList(byId("decided"), decided, decidedLine, "review.noneDecided");
  byId("decided-card").hidden = false;
  older.hidden = !(decided.at(-1)?.number > 1);
}

const waitingLine = (review) => [
  el("span", {}, reasonsOf(review)),
  excerptOf(review.excerpt),
  el("span.hint", {}, say("review.since", review.requested_at)),
];

const decidedLine = ({ action, excerpt, reviewer, decided_at }) => [
  el("strong", {}, sayName("decided", action)),
  excerptOf(excerpt),
  el("span.hint", {}, reviewer, reviewer && " · ", say("time", decided_at)),
];

byId("refresh").addEventListener("click", () => watchQueue());
older.addEventListener("click", async () => {
  try {
    const before = decided.at(-1).number;
    const more = await get(`/page/decisions?before=${before}`);
    if (decided.at(-1).number === before) decided = [...decided, ...more];
    showDecided();
  } catch (error) {
    fill(byId("queue-problem"), problem(error));
  }
});
