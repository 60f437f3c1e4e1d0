// The chosen collection and its documents.
import { call, get } from "./api.js";
import { suggestCollections } from "./collections.js";
import { byId, el, fill } from "./dom.js";
import { takeFiles } from "./files.js";
import { say, words } from "./language.js";
import { kept } from "./memory.js";
import { notice, problem } from "./notices.js";

const field = byId("collection");
const status = byId("documents-status");
const problems = byId("documents-problem");
const MOST_LISTED = 500;
let latest = null;
/** Null until the user has chosen one. */
let chosen = kept("ask.collection", () => chosen);
field.value = chosen ?? field.defaultValue;

/** Null if its name is not valid, and the browser then says so. */
export const chosenCollection = () => (field.reportValidity() ? (chosen = field.value) : null);

const pathOf = (collection, name) =>
  `/v1/collections/${collection}/documents${name ? `/${encodeURIComponent(name)}` : ""}`;

export function loadDocuments(collection = null) {
  if (collection) field.value = chosen = collection;
  fill(status);
  fill(problems);
  return list();
}

async function list() {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  try {
    const names = await suggestCollections({ signal });
    if (chosen === null && names.length && !names.includes(field.value)) field.value = names[0];
    const collection = field.value;
    const documents = names.includes(collection) ? await get(pathOf(collection), { signal }) : [];
    const unlisted = documents.length - MOST_LISTED;
    fill(
      byId("documents"),
      documents.slice(0, MOST_LISTED).map((document) => line(collection, document)),
      unlisted > 0 && el("li.hint", {}, say("documents.more", unlisted)),
      !documents.length && el("li.hint", {}, say("documents.none")),
    );
  } catch (error) {
    if (signal.aborted) return;
    fill(byId("documents"));
    problems.append(problem(error));
  }
}

function line(collection, { name, title }) {
  const label = [say("documents.delete"), el("span.unseen", {}, ` ${name}`)];
  return el(
    "li",
    {},
    el("div", {}, name, title && title !== name && el("div.hint", {}, title)),
    el("button.quiet", { onclick: () => remove(collection, name) }, label),
  );
}

async function remove(collection, name) {
  if (!confirm(words("documents.confirm", name))) return;
  fill(problems);
  try {
    await call("DELETE", pathOf(collection, name));
    fill(status, say("documents.deleted", name));
    byId("upload").focus(); // Its own button is about to go.
  } catch (error) {
    fill(problems, problem(error));
  }
  await afterChange();
}

async function upload(collection, files) {
  fill(problems);
  let stored = 0;
  for (const file of files) {
    fill(status, el("p.working", {}, say("documents.reading", file.name)));
    try {
      const report = await store(collection, file);
      if (!report) {
        problems.append(notice("plain", say("documents.kept", file.name)));
        continue;
      }
      const causes = report.problems.map((cause) => el("p", {}, cause));
      if (causes.length) problems.append(notice("doubt", file.name, causes));
      stored += 1;
    } catch (error) {
      problems.append(problem(error));
    }
  }
  fill(status, stored > 0 && say("documents.stored", stored));
  await afterChange();
}

/** Gives null if the name is taken, and the user keeps the stored file. */
async function store(collection, file) {
  const put = async (headers) => (await call("PUT", pathOf(collection, file.name), { body: file, headers })).json();
  try {
    return await put({ "If-None-Match": "*" });
  } catch (error) {
    if (error.status !== 412) throw error;
    return confirm(words("documents.replace", file.name, collection)) ? put({}) : null;
  }
}

function afterChange() {
  dispatchEvent(new Event("documentschange"));
  return list();
}

field.addEventListener("input", () => (chosen = field.value));
field.addEventListener("change", () => loadDocuments());
takeFiles({
  button: byId("upload"),
  input: byId("files"),
  area: byId("documents-card"),
  mayTake: chosenCollection,
  take: (files) => upload(field.value, files),
});
