// @ts-check
// Choosing saved options in one tap, and saving those on the screen under a name.

import { app, catalogued, redraw } from "../../core/app.js";
import { t } from "../../core/i18n.js";
import { forgetOptions, savedOptions, saveOptions } from "../../parts/options/remembered.js";
import { closeAfter, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { button, chip, form, iconButton } from "../../ui/widgets.js";
import { draft, givenOptions, optionValue, revise } from "./draft.js";

/** @param {Record<string, unknown>} options */
const areChosen = (options) =>
  catalogued(draft().game)?.options.every((option) => optionValue(option) === (options[option.name] ?? option.default));

export function savedChips() {
  const chips = [{ name: t("Usual"), options: {} }, ...savedOptions(draft().game)].map(({ name, options }) =>
    chip(name, areChosen(options), () => revise({ options })),
  );
  const save = button(t("Save under a name"), openSaving, { icon: "add", class: "quiet" });
  return h(".chips.saved-options", { role: "group", "aria-label": t("Saved options") }, chips, save);
}

function openSaving() {
  const { game } = draft();
  let typed = givenOptions().name ?? "";
  const save = () => closeAfter(saveOptions(game, typed, givenOptions()));
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    typed = target.value;
    redraw();
  };
  /** @param {{name: string}} saved */
  const row = ({ name }) =>
    h(
      "li.row.tight",
      { key: name },
      h("span.name.spring", name),
      iconButton("trash", `${t("Delete")}: ${name}`, () => forgetOptions(game, name), { "data-wary": true }),
    );
  const field = { "aria-label": t("Name"), placeholder: "Chez Marcel", maxlength: app.catalogue?.limits.name, oninput };
  openDialog(() => ({
    title: t("Save under a name"),
    body: [
      form(
        save,
        h(".row.tight.focus-here", h("input", { ...field, value: typed }), h("button.button.primary", t("Save"))),
      ),
      savedOptions(game).length > 0 && [
        h("p.hint", t("Saving under one of these names replaces it.")),
        h("ul", savedOptions(game).map(row)),
      ],
    ],
  }));
}
