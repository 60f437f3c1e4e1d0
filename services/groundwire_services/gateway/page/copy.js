// A button that copies a text.
import { button, el, fill } from "./dom.js";
import { say } from "./language.js";

const SHOWN_MS = 3000;

export function copyButton(label, text) {
  const status = el("span.hint", { role: "status" });
  let timer;

  async function onclick() {
    fill(status, say((await copy(text)) ? "copy.done" : "copy.failed"));
    clearTimeout(timer);
    timer = setTimeout(() => fill(status), SHOWN_MS);
  }

  return el("span.row", {}, status, button("quiet", onclick, say(label)));
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // On plain http there is no `clipboard`, and only the older way works.
    const oncopy = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
    document.addEventListener("copy", oncopy);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", oncopy);
    return isCopied;
  }
}
