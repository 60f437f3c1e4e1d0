// The History view's filters. They live in the address, so they can be reloaded and sent.
import { address } from "./address.js";
import { byId, el } from "./dom.js";
import { say, words } from "./language.js";

const form = byId("filters");
const VERDICTS = ["hallucinated", "unchecked", "grounded", "no_claims", "answered", "refused", "blocked", "error"];
const KINDS = [
  "wrong_value", "wrong_subject", "missing_condition", "action_not_done", "wrong_citation", "outdated",
  "invented_reference", "disputed", "contradicted", "unsupported",
];
const [DAYS, USUAL_DAYS] = [["1", "7", "30", "90", "365"], "30"];
const LISTS = ["verdict", "kind"];
const HOUR_MS = 3_600_000;

/** The general kinds are named as their verdicts are. */
export const kindKey = (kind) => (["contradicted", "unsupported"].includes(kind) ? `verdict.${kind}` : `fault.${kind}`);

/** The address with these filters changed. An empty value removes its filter. */
export function filtered(changes) {
  const { query } = address();
  for (const [name, value] of Object.entries(changes)) value ? query.set(name, value) : query.delete(name);
  return `#history${query.size ? `?${query}` : ""}`;
}

export function showFilters(query) {
  form.elements.q.value = query.get("q") ?? "";
  for (const name of LISTS) showChosen(form.elements[name], chosenIn(query, name));
  form.elements.tag.value = query.getAll("tag").join(", ");
  form.elements.days.value = daysIn(query);
}

/** An address may name several verdicts or kinds, by repeating the filter or with commas. */
export const chosenIn = (query, name) => [...new Set(query.getAll(name).join().split(","))].filter(Boolean);

/** A menu shows one choice, so several get an option of their own. */
function showChosen(menu, values) {
  menu.querySelector(".several")?.remove();
  const keyOf = (value) => [...menu.options].find((option) => option.value === value)?.dataset.say;
  const names = values.map((value, at) => [at > 0 && ", ", keyOf(value) ? say(keyOf(value)) : value]);
  if (values.length > 1) menu.append(el("option.several", { value: values.join() }, names));
  menu.value = values.join();
}

const daysIn = (query) => (DAYS.includes(query.get("days")) ? query.get("days") : USUAL_DAYS);

/** For the chart. A rate among the runs of one verdict would say nothing, so it ignores those filters. */
export function statsQuery(query) {
  const [days, since] = [Number(daysIn(query)), new Date()];
  if (days === 1) since.setTime(since.setMinutes(0, 0, 0) - 23 * HOUR_MS);
  else since.setDate(since.getDate() - days + 1), since.setHours(0, 0, 0, 0);
  const asked = new URLSearchParams({ since: since.toISOString(), q: query.get("q") ?? "" });
  for (const tag of query.getAll("tag").flatMap((tags) => tags.split(/,\s*(?=[\w.-]+:)/))) asked.append("tag", tag.trim());
  return asked;
}

export const intervalOf = (query) => (daysIn(query) === "1" ? "hour" : "day");

export function listQuery(query) {
  const asked = statsQuery(query);
  for (const name of LISTS) for (const value of chosenIn(query, name)) asked.append(name, value);
  for (const name of ["since", "until"]) if (query.get(name)) asked.set(name, query.get(name));
  return asked;
}

function apply({ target }) {
  const { days, ...others } = Object.fromEntries(new FormData(form));
  const unpinned = target.name === "days" ? { since: "", until: "" } : {};
  location.assign(filtered({ ...others, ...unpinned, days: days === USUAL_DAYS ? "" : days }));
}

const option = (value, key) => el("option", { value, "data-say": key }, words(key));
form.elements.verdict.append(...VERDICTS.map((verdict) => option(verdict, `verdict.${verdict}`)));
form.elements.kind.append(...KINDS.map((kind) => option(kind, kindKey(kind))));
form.elements.days.append(...DAYS.map((days) => option(days, `history.days.${days}`)));
form.addEventListener("change", apply);
form.addEventListener("submit", (event) => (event.preventDefault(), apply(event)));
