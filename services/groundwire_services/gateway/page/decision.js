// The form in which a reviewer decides.
import { isObservation } from "./dossier.js";
import { el } from "./dom.js";
import { say } from "./language.js";
import { recall, remember } from "./memory.js";

const labelled = (key, field) => el("label", {}, say(key), field);

/** `send` is given the decision. Until it has settled, the form sends no other. */
export function decisionForm(dossier, send) {
  const name = recall("sessionStorage", "reviewer") ?? "";
  const reviewer = el("input", { maxlength: 200, autocomplete: "name", value: name });
  const note = el("input", { maxlength: 10_000, autocomplete: "off" });
  let isSending = false;

  async function decide(decision) {
    if (isSending) return;
    isSending = true;
    remember("sessionStorage", "reviewer", reviewer.value);
    await send({ ...decision, reviewer: reviewer.value.trim(), note: note.value });
    isSending = false;
  }

  // No button submits, so that Enter in the name's field cannot approve by accident.
  const button = (kind, key, onclick) => el(kind, { type: "button", onclick }, say(key));
  const who = el("div.pair", {}, labelled("review.name", reviewer), labelled("review.note", note));
  const controls = isObservation(dossier) ? toObserve : toJudge;
  return el("section.card", {}, el("h2", {}, say("review.decision")), controls(dossier, who, button, decide));
}

function toObserve(_, who, button, decide) {
  const seen = el("textarea", { rows: 3, required: "" });
  const reply = () => seen.reportValidity() && decide({ action: "add_evidence", sources: [seen.value] });
  const buttons = [
    button("button.primary", "review.reply", reply),
    button("button", "review.cannotTell", () => decide({ action: "reject" })),
  ];
  return [labelled("review.observed", seen), who, el("div.row", {}, buttons)];
}

function toJudge({ answer, result }, who, button, decide) {
  const draft = result.outcome === "refused" ? "" : result.correction?.text || answer;
  const text = el("textarea", { rows: 5, required: "" }, draft);
  const evidence = el("textarea", { rows: 4 });
  const [textLabel, evidenceLabel] = [labelled("review.text", text), labelled("review.evidence", evidence)];
  let action = "approve";

  function choose(chosen) {
    action = chosen;
    textLabel.hidden = action !== "edit";
    evidenceLabel.hidden = action !== "edit" && action !== "add_evidence";
    evidence.required = action === "add_evidence";
  }

  function submit() {
    const decision = { action };
    if (!textLabel.hidden) {
      if (!text.reportValidity()) return;
      decision.text = text.value;
    }
    if (!evidenceLabel.hidden) {
      if (!evidence.reportValidity()) return;
      decision.sources = evidence.value.trim() ? [evidence.value] : [];
    }
    decide(decision);
  }

  const choices = ["approve", "edit", "add_evidence", "reject"].map((value) => {
    const radio = el("input", { type: "radio", name: "action", value, onchange: () => choose(value) });
    radio.checked = value === action;
    return el("label.choice", {}, radio, say(`action.${value}`));
  });
  choose(action);
  return [
    el("fieldset.row", {}, el("legend.unseen", {}, say("review.decision")), choices),
    textLabel,
    evidenceLabel,
    who,
    el("div", {}, button("button.primary", "review.send", submit)),
  ];
}
