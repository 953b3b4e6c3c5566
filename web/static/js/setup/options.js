// A game's options. The catalogue says which there are; this gives them words.

import { catalogued } from "../app.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { card, chips, choice, stepper, toggle } from "../widgets.js";
import { draft, optionValue, revise, takenSeats } from "./draft.js";

const SEATS_TO_PLAY_ON = 4;
const USUAL_BAR_TOKENS = [11, 21];

function optionName(name) {
  const names = {
    tokens: t("Tokens"),
    play_on: t("Play on to one loser"),
    charge_throws: t("Throws in the charge"),
    fiches: t("Fiches"),
    nenette: t("The nénette costs two tokens"),
    target: t("Target"),
    rounds: t("Rounds"),
    calls: t("The leader calls gros or petits"),
    laps: t("Laps of the bank"),
    bank_throws: t("Throws for each banker"),
    dice: t("Dice"),
    again: t("Throw again on"),
  };
  return names[name] ?? name;
}

export function choiceName(value) {
  return { all: t("211 to 611"), six: t("Only 611"), never: t("Nothing"), double: t("A double") }[value] ?? value;
}

function control(option) {
  const { name, kind } = option;
  const [label, value] = [optionName(name), optionValue(option)];
  const set = (chosen) => revise({ options: { ...draft().options, [name]: chosen } });
  if (kind === "switch") {
    const suggested = name === "play_on" && takenSeats().length >= SEATS_TO_PLAY_ON;
    return toggle(
      label,
      value,
      set,
      suggested && h("span.suggested", t("Suggested for four or more, or the game is often over after the charge.")),
    );
  }
  if (kind === "choice") {
    const text = (each) => (name === "again" && each === "six" ? t("A six") : choiceName(each));
    return choice(
      label,
      option.choices.map((each) => [each, text(each)]),
      value,
      set,
    );
  }
  if (option.default === null) {
    return [
      toggle(t("Play a set number of rounds instead"), value !== null, (on) => set(on ? 10 : null)),
      value !== null && stepper(label, value, set, option),
    ];
  }
  const usual =
    name === "tokens" &&
    draft().game === "421-bar" &&
    chips(
      label,
      USUAL_BAR_TOKENS.map((n) => [n, n]),
      value,
      set,
    );
  return [stepper(label, value, set, option), usual];
}

function whoStarts() {
  const seats = takenSeats().map(({ key, names }) => [key, names.join(" & ")]);
  const options = [...seats, ["draw", t("Draw with one die")]];
  const chosen = options.some(([key]) => key === draft().first) ? draft().first : seats[0]?.[0];
  return choice(t("Who starts?"), options, chosen, (first) => revise({ first }));
}

export function optionsCard() {
  return card(t("Options"), catalogued(draft().game).options.map(control), whoStarts());
}
