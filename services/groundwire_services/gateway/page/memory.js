// A browser may forbid storage. The page then forgets on reload, and still works.

export function recall(storage, name) {
  try {
    return window[storage].getItem(`groundwire.${name}`);
  } catch {
    return null;
  }
}

export function remember(storage, name, value) {
  try {
    window[storage].setItem(`groundwire.${name}`, value);
  } catch {}
}
