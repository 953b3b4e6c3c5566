// Translation. The English text is the key; docs/translating.md says how it reaches the catalogues.

import { preferences } from "./preferences.js";

const ENGLISH = { messages: {} };
let catalogue = ENGLISH;

export const languages = JSON.parse(document.documentElement.dataset.languages);
export let language = "en";

export async function loadLanguage() {
  const wishes = [preferences.get("language", ""), ...navigator.languages];
  const code = wishes.map((wish) => wish.split("-")[0]).find((wish) => wish in languages) ?? "en";
  try {
    catalogue = code === "en" ? ENGLISH : await fetchCatalogue(code);
  } catch {
    return; // The language in use is better than no page.
  }
  language = document.documentElement.lang = code;
}

async function fetchCatalogue(code) {
  const response = await fetch(`/locales/${code}.json`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

export function t(english, values = {}) {
  return fill(catalogue.messages[english] ?? english, values);
}

/** Like t(), in the plural form that n takes. The text may show it as {n}. */
export function tn(singular, plural, n, values = {}) {
  const size = Math.abs(n);
  const form = catalogue.plural_forms?.[size < 100 ? size : 100 + (size % 100)];
  const text = catalogue.messages[singular]?.[form] || (size === 1 ? singular : plural);
  return fill(text, { ...values, n: number(n) });
}

function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
}

export const number = (n) => n.toLocaleString(language);
export const signed = (n) => (n > 0 ? "+" : n < 0 ? "−" : "") + number(Math.abs(n));
export const percent = (share) => share.toLocaleString(language, { style: "percent", maximumFractionDigits: 1 });
export const listOf = (words) => new Intl.ListFormat(language).format(words);
export const dateAndTime = (date) => date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
