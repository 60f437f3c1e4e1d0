// The chosen collection and its documents.
import { call, get } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { say, words } from "./language.js";
import { notice, problem } from "./notices.js";

const field = byId("collection");
const status = byId("documents-status");
const problems = byId("documents-problem");
const MOST_LISTED = 500;
let latest = null;

/** Null if its name is not valid, and the browser then says so. */
export const chosenCollection = () => (field.reportValidity() ? field.value : null);

const pathOf = (collection, name) =>
  `/v1/collections/${collection}/documents${name ? `/${encodeURIComponent(name)}` : ""}`;

export function loadDocuments() {
  fill(problems);
  return list();
}

async function list() {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  const collection = field.value;
  try {
    const names = (await get("/v1/collections", signal)).map(({ name }) => name);
    fill(byId("collections"), names.map((value) => el("option", { value })));
    const documents = names.includes(collection) ? await get(pathOf(collection), signal) : [];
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
  await list();
}

async function upload(collection, files) {
  fill(problems);
  let stored = 0;
  for (const file of files) {
    fill(status, el("p.working", {}, say("documents.reading", file.name)));
    try {
      const report = await (await call("PUT", pathOf(collection, file.name), { body: file })).json();
      const causes = report.problems.map((cause) => el("p", {}, cause));
      if (causes.length) problems.append(notice("doubt", file.name, causes));
      stored += 1;
    } catch (error) {
      problems.append(problem(error));
    }
  }
  fill(status, stored > 0 && say("documents.stored", stored));
  await list();
}

field.addEventListener("change", () => {
  fill(status);
  loadDocuments();
});
byId("upload").addEventListener("click", () => chosenCollection() && byId("files").click());
byId("files").addEventListener("change", ({ target }) => {
  upload(field.value, [...target.files]);
  target.value = ""; // So that the same file can be chosen again.
});
