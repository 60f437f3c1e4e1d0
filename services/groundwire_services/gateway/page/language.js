// Each phrase on the page keeps its key, so a switch of language redraws nothing else.
import { byId, el } from "./dom.js";
import { recall, remember } from "./memory.js";
// The gateway makes this module from the `page.js` in each language's folder.
import * as WORDS from "./words/index.js";

const LANGUAGES = Object.keys(WORDS);
const preferred = [recall("localStorage", "language"), ...navigator.languages];

export let language = preferred.map((tag) => tag?.slice(0, 2)).find((tag) => WORDS[tag]) ?? "en";

export const knows = (key) => key in WORDS.en;

/** Phrases that the browser words in every language. */
const FORMATS = {
  time: (time) => new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
  day: (time) => new Date(time).toLocaleString(language, { month: "short", day: "numeric" }),
  hour: (time) => new Date(time).toLocaleString(language, { weekday: "short", hour: "numeric", minute: "numeric" }),
  number: (number) => number.toLocaleString(language),
  percent: (share) => share.toLocaleString(language, { style: "percent", maximumSignificantDigits: share > 0.99 ? 4 : 2 }),
};

export function words(key, ...values) {
  if (key in FORMATS) return FORMATS[key](...values);
  const phrase = WORDS[language][key];
  return typeof phrase === "function" ? phrase(...values) : phrase;
}

export function say(key, ...values) {
  const data = { "data-say": key, "data-values": JSON.stringify(values) };
  return el("span", data, words(key, ...values));
}

/** A newer server may send a name that has no phrase here. */
export const sayName = (kind, name) => (knows(`${kind}.${name}`) ? say(`${kind}.${name}`) : name);

export function translatePage() {
  document.documentElement.lang = language;
  if (!byId("language").options.length) byId("language").append(...LANGUAGES.map(option));
  byId("language").value = language;
  for (const phrase of document.querySelectorAll("[data-say]")) {
    phrase.textContent = words(phrase.dataset.say, ...JSON.parse(phrase.dataset.values ?? "[]"));
  }
}

export function switchLanguage(chosen) {
  language = chosen;
  remember("localStorage", "language", language);
  translatePage();
}

const option = (code) => el("option", { value: code, lang: code }, WORDS[code]["language.name"]);
