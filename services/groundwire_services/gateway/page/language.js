// Each phrase on the page keeps its key, so a switch of language redraws nothing else.
import { byId, el } from "./dom.js";
import { recall, remember } from "./memory.js";
import * as WORDS from "./words/index.js";

const LANGUAGES = Object.keys(WORDS);
const preferred = [recall("localStorage", "language"), ...navigator.languages];

export let language = preferred.map((tag) => tag?.slice(0, 2)).find((tag) => WORDS[tag]) ?? "en";

export const knows = (key) => key in WORDS.en;

export function words(key, ...values) {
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
  byId("language").lang = nextLanguage();
  byId("language").textContent = WORDS[nextLanguage()]["language.name"];
  for (const phrase of document.querySelectorAll("[data-say]")) {
    phrase.textContent = words(phrase.dataset.say, ...JSON.parse(phrase.dataset.values ?? "[]"));
  }
}

export function switchLanguage() {
  language = nextLanguage();
  remember("localStorage", "language", language);
  translatePage();
}

const nextLanguage = () => LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length];
