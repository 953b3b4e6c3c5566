// Translation. The English text is the key; docs/translating.md says how it reaches the catalogues.

import { preferences } from "./preferences.js";

const ENGLISH = { messages: {} };
let catalogue = ENGLISH;

export const languages = JSON.parse(document.documentElement.dataset.languages);
export let language = "en";
/** The language as numbers, dates and voices need it. */
export let locale = "en";

// To a browser, a bare "pt" is Brazilian.
const LOCALES = { pt: "pt-PT" };

/** The page's language for a browser's tag: that of its region if there is one, or else the general one. */
export function languageFor(tag) {
  const offered = (wanted) => Object.keys(languages).find((code) => code.toLowerCase() === wanted.toLowerCase());
  return offered(tag) ?? offered(tag.split("-")[0]);
}

export async function loadLanguage(asked = "") {
  const wishes = [asked, preferences.get("language", ""), ...navigator.languages];
  const code = wishes.map(languageFor).find(Boolean) ?? "en";
  try {
    catalogue = code === "en" ? ENGLISH : await fetchCatalogue(code);
  } catch {
    return; // The language in use is better than no page.
  }
  language = code;
  locale = document.documentElement.lang = LOCALES[code] ?? code;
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

/** What was typed for a number, and is none, stays as it is. */
export const number = (n) => (typeof n === "string" ? n : (n < 0 ? "−" : "") + Math.abs(n).toLocaleString(locale));
export const signed = (n) => (n > 0 ? "+" : "") + number(n);
export const percent = (share) => share.toLocaleString(locale, { style: "percent", maximumFractionDigits: 1 });
export const listOf = (words) => new Intl.ListFormat(locale).format(words);
export const oneOf = (words) => new Intl.ListFormat(locale, { type: "disjunction" }).format(words);

/** As the browser's own region writes them, if it has the page's language: London puts the day first. */
export function dateAndTime(date) {
  const regional = navigator.languages.find((tag) => /^[a-z]+-[A-Z]{2}$/.test(tag) && languageFor(tag) === language);
  return date.toLocaleString(regional ?? locale, { dateStyle: "medium", timeStyle: "short" });
}
