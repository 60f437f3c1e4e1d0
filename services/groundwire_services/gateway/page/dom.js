// Builds elements. A string only ever becomes a text node, so users' text stays text.

export const byId = (id) => document.getElementById(id);

/** `el("p.hint", { onclick }, ...children)`. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

/** Falsy children are left out, so that `condition && child` works. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

/** Addresses come from documents and tools, so any but a web page's is not linked. */
export function link(url, label) {
  if (!/^https?:\/\//i.test(url ?? "")) return label;
  return el("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, label);
}

/** A button that submits no form. */
export const button = (classes, onclick, ...children) =>
  el(classes ? `button.${classes}` : "button", { type: "button", onclick }, children);
