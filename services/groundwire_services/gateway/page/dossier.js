// What a reviewer is shown.
import { el } from "./dom.js";
import { say } from "./language.js";
import { reasonsOf } from "./notices.js";
import { showResult, titled } from "./result.js";

export const isObservation = (dossier) => dossier.reasons.includes("observation");

export function showDossier(container, dossier, { isDecided = false } = {}) {
  const expiry = !isDecided && el("span.hint.expiry", {}, say("review.expires", dossier.expires_at));
  const head = [
    el("div.row.apart", {}, el("div", {}, reasonsOf(dossier)), expiry),
    isObservation(dossier) && titled("review.asks", dossier.asks),
  ];
  showResult(container, { ...dossier, result: isObservation(dossier) ? null : dossier.result }, { head });
}
