// A browser may forbid storage, or have it full. The page then forgets on reload, and still works.

export function recall(storage, name) {
  try {
    return window[storage].getItem(`groundwire.${name}`);
  } catch {
    return null;
  }
}

/** Null forgets. So does a value that does not fit, since the old one is no longer true. */
export function remember(storage, name, value) {
  try {
    window[storage].removeItem(`groundwire.${name}`);
    if (value !== null) window[storage].setItem(`groundwire.${name}`, value);
  } catch {}
}

/** Gives what the tab held before a reload, and stores `snapshot()` whenever the page is left. */
export function kept(name, snapshot) {
  const store = () => remember("sessionStorage", name, JSON.stringify(snapshot() ?? null));
  addEventListener("pagehide", store);
  addEventListener("visibilitychange", store); // A phone may discard a hidden tab without a word.
  return JSON.parse(recall("sessionStorage", name));
}
