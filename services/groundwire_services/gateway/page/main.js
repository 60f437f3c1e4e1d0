// Shows the view that the address names. Check and Ask stay alive meanwhile, so their runs go on.
import { address } from "./address.js";
import { enterAsk } from "./ask.js";
import { enterCheck } from "./check.js";
import { byId } from "./dom.js";
import { enterHistory, historyAddress, leaveHistory } from "./history.js";
import { closeKeyForm } from "./key.js";
import { switchLanguage, translatePage } from "./language.js";
import { stopWatching } from "./queue.js";
import { enterReview } from "./review.js";
import { enterRun, leaveRun } from "./run.js";

const VIEWS = {
  check: { enter: enterCheck },
  ask: { enter: enterAsk },
  review: { enter: enterReview, leave: stopWatching },
  history: { enter: enterHistory, leave: leaveHistory },
  run: { enter: enterRun, leave: leaveRun, under: "history" },
};
let current = null;

function showView() {
  if (!Object.hasOwn(VIEWS, address().view)) history.replaceState(null, "", "#check");
  const { view } = address();
  const isFromElsewhere = view !== current;
  if (isFromElsewhere) {
    VIEWS[current]?.leave?.();
    closeKeyForm();
  }
  current = view;
  for (const name in VIEWS) byId(`${name}-view`).hidden = name !== view;
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#${VIEWS[view].under ?? view}` ? "page" : "false");
  }
  byId("to-history").href = historyAddress();
  VIEWS[view].enter({ ...address(), isFromElsewhere });
}

byId("language").addEventListener("change", (event) => switchLanguage(event.target.value));
addEventListener("hashchange", showView);
addEventListener("keychange", showView);
translatePage();
showView();
