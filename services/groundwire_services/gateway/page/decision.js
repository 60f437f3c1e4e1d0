// The form in which a reviewer decides. What is typed in it is kept until the decision is sent.
import { isObservation } from "./dossier.js";
import { button, el, fill } from "./dom.js";
import { say } from "./language.js";
import { kept } from "./memory.js";
import { notice } from "./notices.js";

/** By the id of the review. */
const drafts = kept("review.drafts", () => drafts) ?? {};
const person = kept("review.person", () => person) ?? { name: "" };

const labelled = (key, field) => el("label", {}, say(key), field);

/** A field whose value lives in `holder[name]`. */
function bound(holder, name, tag, attributes) {
  const field = el(tag, { ...attributes, oninput: () => (holder[name] = field.value) });
  field.value = holder[name] ?? "";
  return field;
}

/** `send` is given the decision, and resolves to whether it was recorded. Until then, no other is sent. */
export function decisionForm(dossier, send) {
  const draft = (drafts[dossier.review_id] ??= {});
  const reviewer = bound(person, "name", "input", { maxlength: 200, autocomplete: "name" });
  const note = bound(draft, "note", "input", { maxlength: 10_000, autocomplete: "off" });
  let isSending = false;

  async function decide(decision) {
    if (isSending) return;
    isSending = true;
    if (await send({ ...decision, reviewer: reviewer.value.trim(), note: note.value })) delete drafts[dossier.review_id];
    isSending = false;
  }

  // It is no `form`, so that Enter in the name's field cannot decide by accident.
  const who = el("div.pair", {}, labelled("review.name", reviewer), labelled("review.note", note));
  const controls = isObservation(dossier) ? toObserve : toJudge;
  return el("section.card.decision", {}, el("h2", {}, say("review.decision")), controls(dossier, draft, who, decide));
}

function toObserve(_, draft, who, decide) {
  const seen = bound(draft, "evidence", "textarea", { rows: 3, required: "" });
  const reply = () => seen.reportValidity() && decide({ action: "add_evidence", sources: [seen.value] });
  const buttons = [
    button("primary", reply, say("review.reply")),
    button("", () => decide({ action: "reject" }), say("review.cannotTell")),
  ];
  return [labelled("review.observed", seen), who, el("div.row", {}, buttons)];
}

function toJudge({ answer, result }, draft, who, decide) {
  const subject = !result.outcome ? "check" : result.outcome === "answered" ? "answer" : "refusal";
  draft.text ??= subject === "refusal" ? "" : result.correction?.text || answer;
  const text = bound(draft, "text", "textarea", { rows: 5, required: "" });
  const evidence = bound(draft, "evidence", "textarea", { rows: 4 });
  const [textLabel, evidenceLabel] = [labelled("review.text", text), labelled("review.evidence", evidence)];
  const warning = el("div", { role: "alert" });

  function choose(action) {
    draft.action = action;
    textLabel.hidden = action !== "edit";
    evidenceLabel.hidden = action !== "edit" && action !== "add_evidence";
    evidence.required = action === "add_evidence";
    fill(warning);
  }

  function submit() {
    const asked = [radios[0], !textLabel.hidden && text, !evidenceLabel.hidden && evidence];
    if (!asked.every((field) => !field || field.reportValidity())) return;
    const { action } = draft;
    const sources = !evidenceLabel.hidden && evidence.value.trim() ? [evidence.value] : [];
    if (action !== "edit") return decide({ action, sources });
    const edit = { action, sources, text: text.value };
    const isKnownToHold = result.correction?.verdict === "grounded" && edit.text === result.correction.text;
    if (sources.length || isKnownToHold) return decide(edit);
    const anyway = button("small", () => decide({ ...edit, final: true }), say("review.anyway"));
    const why = el("p", {}, say("review.noEvidence.why"));
    fill(warning, notice("doubt", say("review.noEvidence"), why, el("div.row", {}, anyway)));
    warning.scrollIntoView({ block: "nearest" });
  }

  const actions = ["approve", "reject", "edit", "add_evidence"];
  const radios = actions.map((value) =>
    el("input", { type: "radio", name: "action", required: "", value, onchange: () => choose(value) }),
  );
  const choices = radios.map((radio) => {
    radio.checked = radio.value === draft.action;
    const meaning = el("span.hint", {}, say(`choice.${subject}.${radio.value}.means`));
    return el("label.choice", {}, radio, say(`choice.${subject === "refusal" ? "refusal." : ""}${radio.value}`), meaning);
  });
  for (const field of [text, evidence]) field.addEventListener("input", () => fill(warning));
  choose(draft.action);
  const isOfAnEdit = subject === "check" && result.reviews?.some(({ action }) => action === "edit");
  return [
    isOfAnEdit && el("p", {}, say("review.ofTheEdit")),
    el("fieldset.choices", {}, el("legend.unseen", {}, say("review.decision")), choices),
    textLabel,
    evidenceLabel,
    who,
    el("div", {}, button("primary", submit, say("review.send"))),
    warning,
  ];
}
