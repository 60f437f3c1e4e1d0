// What the page says about a run, beside its result.
import { el, fill } from "./dom.js";
import { knows, language, say, sayName } from "./language.js";

export function notice(tone, title, ...body) {
  return el("div.notice", { "data-tone": tone }, el("strong", {}, title), body);
}

/** Empty if the page itself gave the call up. */
export function problem(error) {
  if (error.name === "AbortError") return null;
  const title = knows(`problem.${error.status}`) ? `problem.${error.status}` : "problem.other";
  return notice("bad", say(title), error.message && el("p", { lang: language }, error.message));
}

/** Why a run cannot be shown. */
export const runProblem = (error) =>
  error.code === "not_found" ? notice("doubt", say("run.gone"), el("p", {}, say("run.gone.why"))) : problem(error);

export function remarks({ warnings = [], reviews = [] }) {
  const items = [...new Set(warnings)].map((warning) => el("li", {}, warning));
  return [
    items.length > 0 && notice("doubt", say("warnings"), el("ul", {}, items)),
    reviews.map((review) => decisionNotice(review)),
  ];
}

/** Who decided what, and when. */
export function decisionNotice({ action, reviewer, decided_at, note }, ...more) {
  const tone = ["reject", "expire"].includes(action) ? "bad" : "plain";
  const who = el("p.hint", {}, reviewer, reviewer && " · ", say("time", decided_at));
  return notice(tone, sayName("decided", action), who, note && el("p", {}, note), more);
}

export const reasonsOf = ({ reasons }) =>
  reasons.map((reason) => [el("span.tag", {}, sayName("reason", reason)), " "]);

/** Gives a listener that tells, in a live region, how far a run has come. */
export function progress(region) {
  const working = (key) => el("p.working", { "data-key": key }, say(key));
  let shown = working("stage.start");
  fill(region, shown);
  return (event) => {
    const stage = `stage.${event.stage}`;
    if (event.type === "dropped") return fill(region, working("stage.dropped"));
    if (event.type === "review_requested") {
      shown = notice("unknown", say("waiting"), el("p", {}, reasonsOf(event)));
    } else if (event.type === "review_decided") {
      shown = working("stage.start");
    } else if (event.type === "stage" && knows(stage) && shown.dataset.key !== stage) {
      shown = working(stage);
    }
    if (region.firstChild !== shown) fill(region, shown);
  };
}
