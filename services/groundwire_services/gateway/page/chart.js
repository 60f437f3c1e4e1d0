// The History view's figures: a rate over time, and the commonest kinds of fault.
import { el } from "./dom.js";
import { chosenIn, filtered, kindKey } from "./filters.js";
import { knows, say } from "./language.js";

/** Each rate is the share of the verdicts `of` among those `among`. An unchecked run is not a grounded one. */
const RATES = {
  hallucinated: { tone: "bad", of: ["hallucinated"], among: ["hallucinated", "grounded", "no_claims"] },
  refused: { tone: "doubt", of: ["refused"], among: ["refused", "answered", "blocked"] },
  unchecked: { tone: "unknown", of: ["unchecked", "error"] },
};
const CEILINGS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1];
const MOST_KINDS = 6;

function measure({ of, among }, { runs, verdicts }) {
  const sum = (names) => names.reduce((total, name) => total + (verdicts[name] ?? 0), 0);
  const [count, total] = [sum(of), among ? sum(among) : runs];
  return { count, total, share: total ? count / total : null };
}

/** The policy of the page forbids a `style` attribute, but not this. */
function sized(element, share) {
  element.style.setProperty("--share", share);
  return element;
}

const percent = (share) => (share === null ? "–" : say("percent", share));

export function ratesOf(stats, query, interval) {
  const chosen = Object.hasOwn(RATES, query.get("rate")) ? query.get("rate") : "hallucinated";
  const tiles = Object.entries(RATES).map(([name, rate]) => {
    const { count, total, share } = measure(rate, stats);
    const attributes = { href: filtered({ rate: name }), "aria-current": name === chosen, "data-tone": rate.tone };
    const amounts = el("span.hint", {}, say(`rate.${name}.of`, count, total));
    return el("a.tile", attributes, say(`rate.${name}`), el("strong", {}, percent(share)), amounts);
  });
  const periods = stats.periods.map((period, at) => ({
    ...measure(RATES[chosen], period),
    name: () => say(interval, period.start),
    href: filtered({ since: period.start, until: stats.periods[at + 1]?.start }),
    isChosen: period.start === query.get("since"),
  }));
  return [el("div.tiles", {}, tiles), chartOf(periods, chosen), tableOf(periods, chosen)];
}

/** It is for the eye and the pointer. The table has the same for a screen reader and the keyboard. */
function chartOf(periods, rate) {
  const ceiling = CEILINGS.find((top) => periods.every(({ share }) => share <= top));
  const most = Math.max(1, ...periods.map(({ total }) => total));
  const reading = el("p.hint.reading", {}, say("chart.hint"));
  const columns = periods.map(({ name, href, isChosen, count, total, share }) => {
    const onpointerenter = () =>
      reading.replaceChildren(name(), " · ", percent(share), " · ", say(`rate.${rate}.of`, count, total));
    const bars = [
      el("span.rate", {}, total > 0 && sized(el("span.bar"), share / ceiling)),
      el("span.volume", {}, total > 0 && sized(el("span.bar"), total / most)),
    ];
    return el("a.period", { href, tabindex: -1, "aria-current": isChosen, onpointerenter }, bars);
  });
  const dates = [0, periods.length >> 1, -1].map((at) => periods.at(at).name());
  return el(
    "div.chart",
    { "aria-hidden": true, "data-tone": RATES[rate].tone },
    el("div.scale", {}, [ceiling, ceiling / 2, 0].map(percent), say("chart.runs")),
    el("div.periods", {}, columns),
    el("div.dates", {}, dates),
    reading,
  );
}

function tableOf(periods, rate) {
  const rows = periods
    .filter(({ total }) => total)
    .map(({ name, href, count, total, share }) =>
      el(
        "tr",
        {},
        el("th", { scope: "row" }, el("a", { href }, name())),
        [percent(share), say(`rate.${rate}.of`, count, total)].map((cell) => el("td", {}, cell)),
      ),
    );
  const table = el("table", {}, el("caption.unseen", {}, say(`rate.${rate}`)), el("tbody", {}, rows.reverse()));
  return rows.length > 0 && el("details", {}, el("summary", {}, say("chart.table")), el("div.table", {}, table));
}

export const kindName = (kind) => (knows(kindKey(kind)) ? say(kindKey(kind)) : kind);

export function kindsOf({ kinds }, query) {
  const commonest = Object.entries(kinds).slice(0, MOST_KINDS);
  if (!commonest.length) return el("li.hint", {}, say("history.noFaults"));
  const chosen = chosenIn(query, "kind");
  return commonest.map(([kind, count]) => {
    const isChosen = chosen.includes(kind);
    const others = chosen.filter((other) => other !== kind).join();
    const attributes = { href: filtered({ kind: isChosen ? others : kind }), "aria-current": isChosen };
    const bar = sized(el("span.bar"), count / commonest[0][1]);
    return el("li", {}, el("a", attributes, kindName(kind), " ", say("number", count), bar));
  });
}
