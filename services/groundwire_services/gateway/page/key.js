// The API key. It is asked for only once the gateway wants one, and lasts as long as the tab.
import { byId, fill } from "./dom.js";
import { say } from "./language.js";
import { recall, remember } from "./memory.js";

const form = byId("key-form");
const field = byId("key");
const waiting = [];
let cameFrom = null;

export let key = recall("sessionStorage", "key");

/** Resolves to whether a key was entered. */
export function askForKey(why) {
  fill(byId("key-why"), say(why));
  if (form.hidden) {
    cameFrom = document.activeElement;
    form.hidden = false;
    field.focus();
  }
  return new Promise((resolve) => waiting.push(resolve));
}

export function closeKeyForm(hasNewKey = false) {
  if (form.contains(document.activeElement)) cameFrom?.focus();
  form.reset();
  form.hidden = true;
  for (const resolve of waiting.splice(0)) resolve(hasNewKey);
}

function use(entered) {
  key = entered;
  remember("sessionStorage", "key", key);
  byId("forget-key").hidden = !key;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  use(field.value.trim());
  closeKeyForm(true);
  dispatchEvent(new Event("keychange"));
});
form.addEventListener("keydown", (event) => event.key === "Escape" && closeKeyForm());
byId("key-close").addEventListener("click", () => closeKeyForm());
byId("forget-key").addEventListener("click", () => {
  use(null);
  location.reload(); // Which takes what the key fetched off the screen.
});
use(key);
