// Remarks on quoted documents that have been changed or deleted since the run.
import { post } from "./api.js";
import { el, fill } from "./dom.js";
import { say } from "./language.js";
import { notice } from "./notices.js";

const MOST_QUOTES = 1000;

export const outdatedWarnings = (collection, quotes, signal) =>
  post(`/page/collections/${collection}/outdated`, { json: { quotes }, signal, quiet: true });

/** An element that fills itself. It leaves out the warnings that the result already has. */
export function outdatedRemark(result, { collection, sources = [] }) {
  const found = result.claims?.flatMap((claim) => claim.evidence ?? []) ?? [result.citations, result.safety_notices];
  const isFromCollection = (quote) => quote?.quote && !sources.some(({ id }) => id === quote.source);
  const quotes = found.flat().filter(isFromCollection).slice(0, MOST_QUOTES);
  if (!collection || !quotes.length) return null;
  const element = el("div.outdated");
  let latest = null;

  element.refresh = async () => {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    const warnings = await outdatedWarnings(collection, quotes, signal).catch(() => [say("outdated.unknown")]);
    if (signal.aborted) return;
    const items = warnings.filter((each) => !result.warnings?.includes(each)).map((each) => el("li", {}, each));
    fill(element, items.length > 0 && notice("doubt", say("warnings"), el("ul", {}, items)));
  };
  element.refresh();
  return element;
}

export function refreshOutdated(container) {
  for (const element of container.querySelectorAll(".outdated")) element.refresh();
}
