// The view of one run, which anyone who may see the run can open by its address.
import { call, get } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { Feedback } from "./feedback.js";
import { say, words } from "./language.js";
import { notice, problem, progress, runProblem } from "./notices.js";
import { reportIn, showResult, titled } from "./result.js";
import { resultOf } from "./runs.js";
import { copyLinkButton } from "./share.js";
import { tagsOf } from "./tags.js";
import { lengthOf } from "./text.js";

const [status, body] = [byId("run-status"), byId("run")];
let loading = null;

export const leaveRun = () => loading?.abort();

export async function enterRun({ id }) {
  if (!id) return location.replace("#history");
  leaveRun();
  const { signal } = (loading = new AbortController());
  fill(body);
  scrollTo(0, 0);
  const tell = progress(status);
  let asked = {};

  function onEvent(event) {
    tell(event);
    if (event.type !== "accepted" || !event.request) return;
    asked = event.request;
    fill(body, el("section.card", {}, titled("ask.question", asked.question)));
  }

  // The history may be off or down, and has no run that is still going on. The bus may still have it.
  const recorded = () =>
    get(`/v1/runs/${id}/record`, { signal }).catch((error) => {
      if (![404, 503].includes(error.status)) throw error;
    });
  try {
    let record = await recorded();
    const result = record?.result ?? (await resultOf({ id, hasBegun: true }, { onEvent, signal }));
    record ??= await recorded();
    fill(status);
    if (record) showRecord(record);
    else showBareResult(id, result, asked);
  } catch (error) {
    if (!signal.aborted) fill(status, runProblem(error));
  }
}

function showRecord(record) {
  const { record_id: id, flow, ended_at, collection } = record;
  const facts = [say(`flow.${flow}`), say("time", ended_at), record.id?.toString(), collection].filter(Boolean);
  const actions = el("div.row", {}, copyLinkButton(id), button("quiet", () => remove(id), say("run.delete")));
  const head = [
    el("div.row.apart", {}, el("span.hint", {}, facts.map((fact, at) => [at > 0 && " · ", fact])), actions),
    el("div.row", {}, tagsOf(record)),
    !record.has_text && notice("plain", say("history.noText"), el("p", {}, say("history.noText.why"))),
  ];
  showResult(body, record, { head, feedback: new Feedback(id, record) });
}

function showBareResult(id, result, { question, collection }) {
  const head = el("div.row.apart", {}, el("span.hint", {}, say("run.bare")), copyLinkButton(id));
  const answer = result.answer ?? pieceTogether(reportIn(result) ?? {});
  showResult(body, { question, collection, answer, result }, { head });
}

/** A report lacks its answer, but has each sentence with its offset. */
function pieceTogether({ claims = [], skipped = [] }) {
  let [text, length] = ["", 0];
  for (const part of [...claims, ...skipped].sort((a, b) => a.start - b.start)) {
    const gap = Math.max(0, part.start - length);
    const added = (gap > 1 ? "\n" : "").padStart(gap) + Array.from(part.text).slice(Math.max(0, length - part.start)).join("");
    [text, length] = [text + added, length + lengthOf(added)];
  }
  return text;
}

async function remove(id) {
  if (!confirm(words("run.confirm"))) return;
  try {
    await call("DELETE", `/v1/runs/${id}`);
    fill(body);
    fill(status, notice("plain", say("run.deleted")));
    dispatchEvent(new Event("runchange"));
  } catch (error) {
    fill(status, problem(error));
  }
}
