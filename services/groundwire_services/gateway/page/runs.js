// Starts a run and follows it to its end, across dropped connections.
import { Problem, call, newId } from "./api.js";
import { eventsOf } from "./events.js";
import { language } from "./language.js";

const TRIES_TO_BEGIN = 3;
const POLL_MS = 2000;
// A browser has six connections to a host, and a review can hold one for days.
const MOST_HELD = 3;
let following = 0;

/** Gives the result, or throws. `onEvent` also hears of `dropped` and `resumed`. */
export async function run(path, fields, onEvent, signal) {
  const json = { ...fields, language, run_id: newId() };
  following += 1;
  try {
    return await follow(path, json, onEvent, signal);
  } finally {
    following -= 1;
  }
}

async function follow(path, json, onEvent, signal) {
  const own = `/v1/runs/${json.run_id}`;
  let last = 0;
  for (let failures = 0; ; failures += 1) {
    const headers = { Accept: "text/event-stream", "Last-Event-ID": last };
    let inReview = false;
    try {
      // To post again is safe: the same run_id names the same run.
      const response = await (last
        ? call("GET", `${own}/events`, { headers, signal })
        : call("POST", path, { json, headers, signal }));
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
      if (!last && failures + 1 >= TRIES_TO_BEGIN) throw new Problem(0);
    } catch (error) {
      if (error.status === 410) return poll(own, signal); // The result outlives the events.
      const mayPass = last
        ? [0, 429, 502, 503, 504].includes(error.status)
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
      if (error.status !== 0) throw error;
    });
    if (response?.status === 200) return response.json();
    await pause(POLL_MS);
  }
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
