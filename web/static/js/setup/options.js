// A game's options. The catalogue says which there are, and the game's page module gives them words.

import { catalogued } from "../app.js";
import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { t } from "../i18n.js";
import { card, chips, choice, stepper, toggle } from "../widgets.js";
import { draft, optionValue, revise, takenSeats } from "./draft.js";

function control(option) {
  const { name, kind } = option;
  const { label, choices, usual, optional, suggested } = pageOf(draft().game).options[name];
  const value = optionValue(option);
  const set = (chosen) => revise({ options: { ...draft().options, [name]: chosen } });
  if (kind === "switch") {
    return toggle(label, value, set, takenSeats().length >= suggested?.seats && h("span.suggested", suggested.text));
  }
  if (kind === "choice") {
    return choice(
      label,
      option.choices.map((each) => [each, choices?.[each] ?? each]),
      value,
      set,
    );
  }
  if (option.default === null) {
    return [
      toggle(optional.label, value !== null, (on) => set(on ? optional.start : null)),
      value !== null && stepper(label, value, set, option),
    ];
  }
  const offered = usual?.map((n) => [n, n]);
  return [stepper(label, value, set, option), offered && chips(label, offered, value, set)];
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
