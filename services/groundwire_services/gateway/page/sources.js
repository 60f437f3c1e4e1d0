// The sources in the Check form. A typed one is `{ number, name, text }`, and keeps its number
// when another is removed. A file is `{ name, parts }`, with the sources that were read from it.
import { post } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { takeFiles } from "./files.js";
import { say } from "./language.js";
import { problem } from "./notices.js";

const PREVIEW = 5000;
const [list, status, problems] = ["sources", "sources-status", "sources-problem"].map(byId);
let entries = [];

export const blankSource = (number = 1) => ({ number, name: "", text: "" });
export const sourceEntries = () => entries.map((entry) => ({ ...entry }));

export function showSources(given) {
  entries = given.map((entry) => ({ ...entry }));
  fill(problems);
  draw();
}

/** As a request has them: no empty one, and no id twice. */
export function asSources(given) {
  const named = given.flatMap(({ parts, name, number, text }) => parts ?? { id: name.trim() || `${number}`, text });
  const taken = new Set();
  return named
    .filter(({ text }) => text.trim())
    .map((source) => {
      let id = source.id;
      for (let copy = 2; taken.has(id); copy += 1) id = `${source.id} (${copy})`;
      taken.add(id);
      return { ...source, id };
    });
}

const draw = () => fill(list, entries.map((entry) => (entry.parts ? fileBox(entry) : textBox(entry))));

function change(to) {
  entries = to.length ? to : [blankSource()];
  draw();
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

function textBox(entry) {
  const label = () => say("source", entry.number);
  const oninput = (field) => (event) => (entry[field] = event.target.value);
  const id = `source-${entry.number}`;
  const text = el("textarea", { id, rows: entries.length > 1 ? 5 : 10, oninput: oninput("text") }, entry.text);
  const name = el("input", { maxlength: 200, autocomplete: "off", value: entry.name, oninput: oninput("name") });
  const foot = [el("label.inline", {}, say("check.sourceName"), name), entries.length > 1 && remover(entry, label())];
  return el("div.source-field", {}, el("label", { for: id }, label()), text, el("div.row.apart", {}, foot));
}

function fileBox(entry) {
  const text = entry.parts.map((part) => part.text).join("\n\n");
  const preview = el("blockquote.source", { tabindex: 0 }, text.slice(0, PREVIEW), text.length > PREVIEW && "…");
  return el("div.source-file", {}, el("details", {}, el("summary", {}, entry.name), preview), remover(entry, entry.name));
}

function remover(entry, name) {
  function onclick() {
    list.dispatchEvent(new Event("beforeremove", { bubbles: true }));
    change(entries.filter((other) => other !== entry));
    byId("add-source").focus();
  }
  return button("quiet", onclick, say("remove"), el("span.unseen", {}, " ", name));
}

let reading = Promise.resolve();

/** Resolves once every chosen file has been read, so that no check leaves one out. */
export const filesRead = () => reading;

async function read(file) {
  fill(status, el("p.working", {}, say("documents.reading", file.name)));
  try {
    const parts = await post(`/page/sources/${encodeURIComponent(file.name)}`, { body: file });
    const inUse = entries.filter((entry) => entry.parts || entry.text || entry.name);
    change([...inUse, { name: file.name, parts }]);
  } catch (error) {
    problems.append(problem(error));
  }
  fill(status);
}

takeFiles({
  button: byId("add-file"),
  input: byId("source-files"),
  area: byId("check-form"),
  take(files) {
    fill(problems);
    for (const file of files) reading = reading.then(() => read(file));
  },
});

byId("add-source").addEventListener("click", () => {
  const number = Math.max(0, ...entries.map((entry) => entry.number ?? 0)) + 1;
  change([...entries, blankSource(number)]);
  byId(`source-${number}`).focus();
});
