// The links to a run's own address.
import { runAddress } from "./address.js";
import { copyButton } from "./copy.js";
import { el } from "./dom.js";
import { say } from "./language.js";

export const copyLinkButton = (id) => copyButton("copy.link", new URL(runAddress(id), location.href).href);

export function runLinks(id, ...beside) {
  const links = [copyLinkButton(id), el("a.quiet", { href: runAddress(id) }, say("run.open"))];
  return el("div.run-links", {}, beside, el("div.row", {}, links));
}
