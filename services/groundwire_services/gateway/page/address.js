// The address says what is on the screen: `#view`, `#view/id` or `#view?filters`.

export function address() {
  const [, view, id, query] = location.hash.match(/^#?(\w*)(?:\/([\w-]+))?(?:\?(.*))?/);
  return { view, id, query: new URLSearchParams(query) };
}

/** Records where a view has got to. An address with no id is replaced, so Back skips it. */
export function setAddress(view, id, { isNewPlace = false } = {}) {
  if (address().view !== view) return;
  const how = isNewPlace && address().id ? "pushState" : "replaceState";
  history[how](null, "", id ? `#${view}/${id}` : `#${view}`);
}

/** The address of a run, which needs nothing that only this tab holds. */
export const runAddress = (id) => `#run/${id}`;
