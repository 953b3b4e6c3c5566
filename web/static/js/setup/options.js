// A game's options. The catalogue says which there are, and the game's page module gives them words.

import { catalogued } from "../app.js";
import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { t } from "../i18n.js";
import { card, chips, choice, stepper, toggle } from "../widgets.js";
import { chosenOptions, draft, optionValue, revise, takenSeats } from "./draft.js";
import { savedChips } from "./saved.js";

export function optionControl(game, option, value, set, seats = 0) {
  const { name, kind } = option;
  const { label, choices, usual, optional, suggested } = pageOf(game).options[name];
  if (kind === "switch") {
    return toggle(label, value, set, seats >= suggested?.seats && h("span.suggested", suggested.text));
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
  return h(".row.number-option", stepper(label, value, set, option), offered && chips(label, offered, value, set));
}

function control(option) {
  const set = (chosen) => revise({ options: { ...chosenOptions(), [option.name]: chosen } });
  return optionControl(draft().game, option, optionValue(option), set, takenSeats().length);
}

export function whoStarts() {
  const seats = takenSeats().map(({ key, names }) => [key, names.join(" & ")]);
  const options = [...seats, ["draw", t("Draw with one die")]];
  const chosen = options.some(([key]) => key === draft().first) ? draft().first : seats[0]?.[0];
  return choice(t("Who starts?"), options, chosen, (first) => revise({ first }));
}

export function optionsCard() {
  return card(t("Options"), savedChips(), catalogued(draft().game).options.map(control));
}
