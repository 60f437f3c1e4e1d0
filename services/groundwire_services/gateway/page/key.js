// The API key. It is asked for only once the gateway wants one, and lasts as long as the tab.
import { byId, fill } from "./dom.js";
import { say } from "./language.js";
import { recall, remember } from "./memory.js";

const form = byId("key-form");
const field = byId("key");
const waiting = [];
let cameFrom = null;

export let key = recall("sessionStorage", "key");

/** Resolves when a key has been entered. */
export function askForKey(why) {
  fill(byId("key-why"), say(why));
  if (form.hidden) {
    cameFrom = document.activeElement;
    form.hidden = false;
    field.focus();
  }
  return new Promise((resolve) => waiting.push(resolve));
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  key = field.value.trim();
  remember("sessionStorage", "key", key);
  form.reset();
  form.hidden = true;
  cameFrom?.focus();
  for (const resolve of waiting.splice(0)) resolve();
});
