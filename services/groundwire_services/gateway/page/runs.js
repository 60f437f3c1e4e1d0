// Starts a run, or takes it up again, and follows it to its end across dropped connections.
import { Problem, call } from "./api.js";
import { eventsOf } from "./events.js";

const TRIES_TO_BEGIN = 3;
const POLL_MS = 2000;
const PASSING = [0, 429, 502, 503, 504];
// A browser has six connections to a host, and a review can hold one for days.
const MOST_HELD = 3;
let following = 0;

/**
 * Gives the result of the run `{ id, hasBegun }`, or throws. Unless it has begun, `json` is posted
 * to `path`, and `hasBegun` is then set. `onEvent` also hears of `dropped` and `resumed`.
 */
export async function resultOf(run, options) {
  if (run.hasBegun) {
    const response = await call("GET", `/v1/runs/${run.id}`, { signal: options.signal });
    if (response.status === 200) return response.json();
  }
  following += 1;
  try {
    return await follow(run, options);
  } finally {
    following -= 1;
  }
}

async function follow(run, { path, json, onEvent, signal }) {
  const own = `/v1/runs/${run.id}`;
  let last = 0;
  for (let failures = 0; ; failures += 1) {
    const headers = { Accept: "text/event-stream", "Last-Event-ID": last };
    let inReview = false;
    try {
      // To post again is safe: the same run_id names the same run.
      const response = await (run.hasBegun
        ? call("GET", `${own}/events`, { headers, signal })
        : call("POST", path, { json: { ...json, run_id: run.id }, headers, signal }));
      run.hasBegun = true;
      if (response.status === 204) return await poll(own, signal);
      if (failures) onEvent({ type: "resumed" });
      for await (const events of eventsOf(response)) {
        signal.throwIfAborted();
        for (const event of events) {
          if (event.type === "result") return event.result;
          if (event.type === "error") throw new Problem("run", event.error.message);
          [last, failures, inReview] = [event.number, 0, event.type === "review_requested"];
          onEvent(event);
        }
        if (inReview && following > MOST_HELD) return await poll(own, signal);
      }
    } catch (error) {
      if (error.status === 410) return poll(own, signal); // The result outlives the events.
      const mayPass = run.hasBegun
        ? PASSING.includes(error.status)
        : error.status === 0 && failures + 1 < TRIES_TO_BEGIN;
      if (!mayPass) throw error;
    }
    signal.throwIfAborted();
    onEvent({ type: "dropped" });
    await pause(Math.min(250 * 2 ** failures, 10_000));
  }
}

async function poll(path, signal) {
  for (;;) {
    const response = await call("GET", path, { signal }).catch((error) => {
      if (![0, 429, 502, 504].includes(error.status)) throw error; // A 503 may be the run's own error.
    });
    if (response?.status === 200) return response.json();
    await pause(POLL_MS);
  }
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
