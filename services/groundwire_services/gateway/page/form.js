// The Check form's content. It outlasts a reload, and whatever replaces it can be undone.
import { suggestCollections } from "./collections.js";
import { button, byId, el, fill } from "./dom.js";
import { say } from "./language.js";
import { kept } from "./memory.js";
import { asSources, blankSource, showSources, sourceEntries } from "./sources.js";

const form = byId("check-form");
const FIELDS = { answer: byId("answer"), question: byId("check-question"), collection: byId("check-collection") };
export const BLANK = { answer: "", question: "", collection: "", entries: [blankSource()] };
let replaced = kept("check.replaced", () => replaced);

export function readForm() {
  const texts = Object.entries(FIELDS).map(([name, field]) => [name, field.value]);
  return { ...Object.fromEntries(texts), entries: sourceEntries() };
}

export const requestOf = ({ answer, question, collection, entries }) => ({
  answer,
  question: question.trim() || null,
  collection: collection || null,
  sources: asSources(entries),
});

export const isSame = (a, b) => JSON.stringify(requestOf(a)) === JSON.stringify(requestOf(b));

/** Without `canUndo`, the caller vouches that the present content is kept elsewhere. */
export function replaceForm(content, { canUndo = true } = {}) {
  if (canUndo && !isSame(readForm(), content)) offerUndo("check.replaced");
  for (const [name, field] of Object.entries(FIELDS)) field.value = content[name];
  showSources(content.entries);
  form.dispatchEvent(new Event("input"));
}

function offerUndo(why) {
  if (!isSame(readForm(), BLANK)) showUndo({ why, content: readForm() });
}

function showUndo(offer) {
  replaced = offer;
  function undo() {
    showUndo(null);
    replaceForm(offer.content); // Which can be undone in turn, as it may have been typed in since.
    FIELDS.answer.focus();
  }
  const choices = [button("quiet", undo, say("undo")), button("quiet", () => showUndo(null), say("close"))];
  fill(byId("undo"), offer && el("div.row.apart", {}, say(offer.why), el("span.row", {}, choices)));
}

form.addEventListener("beforeremove", () => offerUndo("check.removed"));
form.addEventListener("submit", () => replaced?.why === "check.removed" && showUndo(null));
FIELDS.collection.addEventListener("focus", () => suggestCollections({ quiet: true }).catch(() => {}));
showUndo(replaced);
replaceForm(kept("check.form", readForm) ?? BLANK, { canUndo: false });
