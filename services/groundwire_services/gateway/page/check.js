// The Check view: runs the form's check, and shows the one that the address names.
import { runAddress, setAddress } from "./address.js";
import { newId } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { Feedback } from "./feedback.js";
import { BLANK, isSame, readForm, replaceForm, requestOf } from "./form.js";
import { language, say, words } from "./language.js";
import { kept } from "./memory.js";
import { notice, progress, runProblem } from "./notices.js";
import { refreshOutdated } from "./outdated.js";
import { ReportView } from "./report.js";
import { resultOf } from "./runs.js";
import { runLinks } from "./share.js";
import { blankSource, filesRead } from "./sources.js";
import { badge, summary } from "./verdicts.js";

// The tab's storage holds about five million characters, and the form needs its share.
const [MOST_KEPT, MOST_CHARACTERS] = [20, 1_000_000];
const [form, outcome, status] = ["check-form", "check-outcome", "check-status"].map(byId);
/** The checks made in this tab, oldest first, each with the form's `content`. */
let checks = kept("check.runs", () => checks) ?? [];
let currentId = kept("check.current", () => currentId);
let [shown, following] = [null, null];

export function enterCheck({ id }) {
  const find = (wanted) => checks.find((each) => each.id === wanted);
  const [check, current] = [find(id ?? currentId), find(currentId)];
  if (id && !check) return location.replace(runAddress(id));
  if (!check) return;
  if (check !== current) replaceForm(check.content, { canUndo: !(current && isSame(current.content, readForm())) });
  if (check === shown) refreshOutdated(outcome);
  else show(check);
  setAddress("check", check.id);
}

async function submit() {
  await filesRead();
  const content = readForm();
  const { sources, collection } = requestOf(content);
  if (!sources.length && !collection) return fill(byId("sources-problem"), notice("doubt", say("check.noSource")));
  fill(byId("sources-problem"));
  const check = { id: newId(), content, language };
  checks = [...checks, check].slice(-MOST_KEPT);
  while (checks.length > 1 && JSON.stringify(checks).length > MOST_CHARACTERS) checks.shift();
  setAddress("check", check.id, { isNewPlace: true });
  show(check);
  revealOutcome();
}

async function show(check) {
  following?.abort();
  const { signal } = (following = new AbortController());
  [shown, currentId] = [check, check.id];
  const request = requestOf(check.content);
  const [view, tell] = [new ReportView(request.answer, request), progress(status)];
  const links = el("div");
  fill(byId("check-problem"));
  fill(byId("check-report"), view.element, links);
  markIfOutdated();
  try {
    const onEvent = (event) => {
      if (!links.firstChild) fill(links, runLinks(check.id));
      tell(event);
      view.onEvent(event);
    };
    const json = { ...request, fix: true, language: check.language };
    const report = await resultOf(check, { path: "/v1/check", json, onEvent, signal });
    const feedback = new Feedback(check.id);
    fill(status, summary(report));
    view.finish(report, { feedback });
    fill(links, runLinks(check.id, feedback.buttons()));
  } catch (error) {
    if (signal.aborted) return;
    view.abandon();
    fill(status);
    fill(links);
    fill(byId("check-problem"), runProblem(error));
    shown = null; // So that it is fetched again on the next visit.
  }
}

function markIfOutdated() {
  const current = checks.find(({ id }) => id === currentId);
  const isOutdated = Boolean(current) && !isSame(current.content, readForm());
  if (isOutdated === outcome.classList.contains("stale")) return;
  outcome.classList.toggle("stale", isOutdated);
  const choices = [
    button("primary.small", () => form.requestSubmit(), say("stale.again")),
    button("small", () => replaceForm(checks.find(({ id }) => id === currentId).content), say("stale.restore")),
  ];
  const why = el("p", {}, say("stale.why"));
  fill(byId("check-stale"), isOutdated && notice("doubt", say("stale"), why, el("div.row", {}, choices)));
}

/** On a phone it is below the form, and after a long form it is above the button. */
function revealOutcome() {
  const { top } = outcome.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) outcome.scrollIntoView();
}

form.addEventListener("input", markIfOutdated);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
addEventListener("runchange", () => byId("check-view").hidden && (shown = null));

byId("example").addEventListener("click", () => {
  const entries = [{ ...blankSource(), text: words("example.source") }];
  replaceForm({ ...BLANK, answer: words("example.answer"), question: words("example.question"), entries });
  form.requestSubmit();
});

const legend = ["supported", "contradicted", "unsupported", "unchecked"].map((verdict) => [
  el("dt", {}, badge(verdict)),
  el("dd", {}, say(`legend.${verdict}`)),
]);
fill(byId("check-report"), el("div.empty", {}, el("p", {}, say("check.empty")), el("dl", {}, legend)));
