// The Check view.
import { byId, el, fill } from "./dom.js";
import { say, words } from "./language.js";
import { problem, progress } from "./notices.js";
import { ReportView } from "./report.js";
import { run } from "./runs.js";
import { badge, summary } from "./verdicts.js";

const form = byId("check-form");
const status = byId("check-status");
const sourceFields = () => [...byId("sources").querySelectorAll("textarea")];
const sourceTexts = () => sourceFields().map((field) => field.value);
let current = null;

function showSources(texts) {
  const boxes = texts.map((text, at) => {
    const field = el("textarea", { rows: texts.length > 1 ? 5 : 12 }, text);
    field.required = at === 0;
    const onclick = () => {
      showSources(sourceTexts().filter((_, other) => other !== at));
      byId("add-source").focus();
    };
    const name = [say("remove"), el("span.unseen", {}, " ", say("source", at + 1))];
    const remove = texts.length > 1 && el("button.quiet", { type: "button", onclick }, name);
    return el("div.source-field", {}, el("label", {}, say("source", at + 1), field), remove);
  });
  fill(byId("sources"), boxes);
}

async function check() {
  current?.abort();
  const { signal } = (current = new AbortController());
  const answer = byId("answer").value;
  const question = byId("check-question").value.trim() || null;
  // Numbered before the empty ones go, so that evidence names the box that it came from.
  const numbered = sourceTexts().map((text, at) => ({ id: `${at + 1}`, text }));
  const sources = numbered.filter(({ text }) => text.trim());
  const [view, tell] = [new ReportView(answer, sources), progress(status)];
  fill(byId("check-problem"));
  fill(byId("check-report"), view.element);
  revealOutcome();
  try {
    const onEvent = (event) => (tell(event), view.onEvent(event));
    const report = await run("/v1/check", { answer, question, sources, fix: true }, onEvent, signal);
    fill(status, summary(report));
    view.finish(report);
  } catch (error) {
    if (signal.aborted) return;
    view.abandon();
    fill(status);
    fill(byId("check-problem"), problem(error));
  }
}

/** On a phone it is below the form, and after a long form it is above the button. */
function revealOutcome() {
  const { top } = byId("check-outcome").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("check-outcome").scrollIntoView();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  check();
});

byId("add-source").addEventListener("click", () => {
  showSources([...sourceTexts(), ""]);
  sourceFields().at(-1).focus();
});

byId("example").addEventListener("click", () => {
  byId("answer").value = words("example.answer");
  byId("check-question").value = words("example.question");
  showSources([words("example.source")]);
  form.requestSubmit();
});

const legend = ["supported", "contradicted", "unsupported", "unchecked"].map((verdict) => [
  el("dt", {}, badge(verdict)),
  el("dd", {}, say(`legend.${verdict}`)),
]);
fill(byId("check-report"), el("div.empty", {}, el("p", {}, say("check.empty")), el("dl", {}, legend)));
showSources([""]);
