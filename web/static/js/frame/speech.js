// @ts-check
// Says a text aloud in a fitting voice of the device's own, and tells the players when that cannot be done.

import { redraw } from "../core/app.js";
import { language, languageFor, locale, t } from "../core/i18n.js";
import { notify, withdraw } from "../core/notice.js";

export const speechIsOffered = "speechSynthesis" in window;

const START_MS = 2000;
const LISTING_MS = 1000;
const NO_VOICE = ["synthesis-unavailable", "synthesis-failed", "language-unavailable", "voice-unavailable"];

// Apple lists its joke and robot voices among the others, often first.
const NOVELTY = new RegExp(
  "eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|" +
    "Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
);

let tapped = false;
let delayed = 0;
const voiceless = new Set(); // the languages for which that has been said

/** @param {string} tag such as Android's "fr_FR" */
const normal = (tag) => tag.replace(/_/g, "-").toLowerCase();

/** The device's own region for the page's language, and then that language's usual one. */
function locales() {
  const usual = new Intl.Locale(locale).maximize();
  const own = navigator.languages.map(normal).filter((tag) => tag.includes("-") && languageFor(tag) === language);
  return [...own, normal(`${usual.language}-${usual.region}`)];
}

/** Any other sends its text to a server, and a browser that is given no voice may pick one of those. */
const ownVoices = () => (speechIsOffered ? speechSynthesis.getVoices().filter((voice) => voice.localService) : []);

/** @returns {SpeechSynthesisVoice | undefined} */
function bestVoice() {
  const wanted = locales();
  const tongue = wanted[0].split("-")[0];
  const voices = ownVoices().filter((voice) => normal(voice.lang).split("-")[0] === tongue);
  /** @param {SpeechSynthesisVoice} voice */
  const faults = (voice) => {
    const place = wanted.indexOf(normal(voice.lang));
    const novelty = NOVELTY.test(voice.name) || NOVELTY.test(voice.voiceURI);
    return (novelty ? 1000 : 0) + 2 * (place < 0 ? wanted.length : place) + (voice.default ? 0 : 1);
  };
  return voices.sort((one, other) => faults(one) - faults(other))[0];
}

export const hasVoice = () => bestVoice() !== undefined;

export const noVoice = () =>
  t("The caller cannot speak: this device has no voice of its own for this language. Add one in its settings.");

function sayThatThereIsNoVoice() {
  if (!voiceless.has(language)) notify(noVoice());
  voiceless.add(language);
}

/** @param {string} text */
export function speak(text, mayWait = true) {
  const voice = bestVoice();
  if (voice) utter(text, voice);
  else if (mayWait) delayed = setTimeout(() => speak(text, false), LISTING_MS);
  else sayThatThereIsNoVoice();
}

export function hush() {
  clearTimeout(delayed);
  if (speechIsOffered) speechSynthesis.cancel();
}

/**
 * @param {string} text
 * @param {SpeechSynthesisVoice} voice
 */
function utter(text, voice) {
  // Some voices would take a name in angle brackets or double square ones for a command.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>&[\]]/g, " "));
  Object.assign(utterance, { voice, lang: voice.lang });
  if (text) watch(utterance);
  speechSynthesis.speak(utterance);
}

const keptSilent = () => t("The browser is keeping the caller silent. Tap anywhere to let it speak.");

/** @param {SpeechSynthesisUtterance} utterance */
function watch(utterance) {
  const blocked = () => notify(keptSilent());
  const silence = setTimeout(() => tapped || blocked(), START_MS); // iOS reports no error
  utterance.onstart = () => clearTimeout(silence);
  utterance.onerror = ({ error }) => {
    clearTimeout(silence);
    if (error === "not-allowed") blocked();
    if (NO_VOICE.includes(error)) sayThatThereIsNoVoice();
  };
}

/**
 * iOS stays silent until something has been spoken inside a tap, after every load.
 * @param {() => boolean} isWanted
 */
export function speakFromTheFirstTap(isWanted) {
  const unlock = () => {
    tapped = true;
    setTimeout(() => withdraw(keptSilent())); // once the tap has reached its button
    const [voice] = ownVoices();
    if (!voice) return;
    removeEventListener("click", unlock, { capture: true });
    if (isWanted()) utter("", voice);
  };
  addEventListener("click", unlock, { capture: true });
}

// Chrome lists its voices only a moment after it is first asked for them.
ownVoices();
if (speechIsOffered) speechSynthesis.onvoiceschanged = redraw;
