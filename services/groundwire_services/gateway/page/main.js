// Shows the view that the address names. The others stay alive, so their runs go on.
import "./check.js";
import "./ask.js";
import { loadDocuments } from "./documents.js";
import { byId } from "./dom.js";
import { switchLanguage, translatePage } from "./language.js";
import { loadQueue } from "./review.js";

const ON_ENTRY = new Map([["check", null], ["ask", loadDocuments], ["review", loadQueue]]);

function showView() {
  const wanted = location.hash.slice(1);
  const current = ON_ENTRY.has(wanted) ? wanted : "check";
  for (const name of ON_ENTRY.keys()) {
    byId(`${name}-view`).hidden = name !== current;
    const link = document.querySelector(`nav [href="#${name}"]`);
    link.setAttribute("aria-current", name === current ? "page" : "false");
  }
  ON_ENTRY.get(current)?.();
}

byId("language").addEventListener("change", (event) => switchLanguage(event.target.value));
addEventListener("hashchange", showView);
translatePage();
showView();
