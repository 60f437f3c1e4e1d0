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

export function remarks({ warnings = [], reviews = [] }) {
  const items = [...new Set(warnings)].map((warning) => el("li", {}, warning));
  return [
    items.length > 0 && notice("doubt", say("warnings"), el("ul", {}, items)),
    reviews.map(({ action, reviewer }) => {
      const tone = ["reject", "expire"].includes(action) ? "bad" : "plain";
      return notice(tone, sayName("decided", action), el("p", {}, reviewer));
    }),
  ];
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
