// The History view: the figures and the list of the runs that the filters let through.
import { runAddress } from "./address.js";
import { call, get } from "./api.js";
import { kindName, kindsOf, ratesOf } from "./chart.js";
import { button, byId, el, fill } from "./dom.js";
import { markedAs } from "./feedback.js";
import { filtered, intervalOf, listQuery, showFilters, statsQuery } from "./filters.js";
import { excerptOf } from "./formatted.js";
import { say } from "./language.js";
import { notice, problem } from "./notices.js";
import { tagsOf } from "./tags.js";
import { badge } from "./verdicts.js";

const [PAGE, LONGEST_PAGE] = [50, 200];
const [body, list, more] = ["history", "runs", "more-runs"].map(byId);
const [problems, listNotice] = ["history-problem", "runs-problem"].map(byId);
let [query, next, loading] = [null, null, null];

export const historyAddress = () => `#history${query?.size ? `?${query}` : ""}`;
export const leaveHistory = () => loading?.abort();

/** What is on the screen stays until the new figures come, so that Back finds its place in the list. */
export async function enterHistory(place) {
  const isAgain = `${query}` === `${place.query}`;
  const limit = Math.min(LONGEST_PAGE, Math.max(PAGE, isAgain ? list.children.length : 0));
  query = place.query;
  showFilters(query);
  leaveHistory();
  const { signal } = (loading = new AbortController());
  const [interval, time_zone] = [intervalOf(query), Intl.DateTimeFormat().resolvedOptions().timeZone];
  body.setAttribute("aria-busy", true);
  fill(listNotice);
  fill(problems, body.hidden && el("p.working", {}, say("stage.start")));
  try {
    const page = await get(`/v1/runs?${listQuery(query)}&limit=${limit}`, { signal });
    const stats = await get(`/v1/history/stats?${statsQuery(query)}&${new URLSearchParams({ interval, time_zone })}`, { signal });
    const focused = [...body.querySelectorAll("a")].indexOf(document.activeElement);
    fill(byId("rates"), ratesOf(stats, query, interval));
    fill(byId("kinds"), kindsOf(stats, query));
    fill(byId("runs-period"), query.has("since") && chosenPeriod(interval));
    fill(list, !page.runs.length && el("li.hint", {}, say(query.size ? "history.noMatch" : "history.none")));
    add(page);
    fill(problems);
    body.hidden = byId("filters").hidden = false;
    body.querySelectorAll("a")[focused]?.focus({ preventScroll: true });
  } catch (error) {
    if (signal.aborted) return;
    const isOff = error.status === 404;
    [body.hidden, byId("filters").hidden] = [true, isOff];
    const retry = el("div", {}, button("", () => enterHistory({ query }), say("ask.retry")));
    fill(problems, isOff ? notice("plain", say("history.off"), el("p", {}, error.message)) : [problem(error), retry]);
  }
  body.setAttribute("aria-busy", false);
}

const chosenPeriod = (interval) =>
  el("a.tag", { href: filtered({ since: "", until: "" }) }, say(interval, query.get("since")), " ✕");

function add(page) {
  list.append(...page.runs.map(line));
  next = page.next;
  more.hidden = !next;
}

function line(run) {
  const mark = run.feedback.findLast(({ claim }) => claim === null);
  const kinds = run.kinds.map((kind) => el("span.tag", {}, kindName(kind)));
  const marked = run.feedback.length > 0 && el("strong.hint", {}, mark ? markedAs(mark) : say("feedback.onClaims"));
  const when = el("span.hint.when", {}, say(`flow.${run.flow}`), " · ", say("time", run.ended_at));
  const text = run.has_text ? excerptOf(run.excerpt) : el("span.hint", {}, say("history.noText"));
  const head = el("span.row", {}, badge(run.verdict), kinds, tagsOf(run), marked, when);
  return el("li", {}, el("a.item", { href: runAddress(run.record_id) }, head, text));
}

function onClick(element, act) {
  element.addEventListener("click", async () => {
    element.disabled = true;
    fill(listNotice);
    await act().catch((error) => fill(listNotice, problem(error)));
    element.disabled = false;
  });
}

onClick(more, async () => {
  const first = list.children.length;
  add(await get(`/v1/runs?${listQuery(query)}&cursor=${encodeURIComponent(next)}`, { signal: loading.signal }));
  list.children[first]?.firstChild.focus();
});
// A plain link could not send the key.
onClick(byId("export-labels"), async () => {
  const file = await (await call("GET", `/v1/history/labels?${listQuery(query)}&format=csv`)).blob();
  const isOnlyHeader = !/\n./.test(await file.slice(0, 1000).text());
  if (isOnlyHeader) return fill(listNotice, notice("plain", say("history.noLabels")));
  const href = URL.createObjectURL(file);
  el("a", { href, download: "groundwire-labels.csv" }).click();
  URL.revokeObjectURL(href);
});
byId("refresh-runs").addEventListener("click", () => enterHistory({ query }));
