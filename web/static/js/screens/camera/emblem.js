// @ts-check
// The face that an emblem stands for, on dice that have one in place of pips.

import { orNotify, post } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { h } from "../../ui/dom.js";
import { facePicker } from "../../ui/pieces.js";
import { button, card } from "../../ui/widgets.js";

/** @param {number | null} face */
const setEmblem = (face) => orNotify(post("/ui/camera/emblem", { face }));

/** @param {number | null} emblem */
export function emblemCard(emblem) {
  const title = t("Dice with an emblem");
  return card(
    title,
    h(
      "p",
      emblem ? t("An emblem counts as this face.") : t("If a die shows an emblem, the table asks which face it is."),
    ),
    facePicker({ label: title, chosen: emblem, pick: setEmblem, disabled: false }),
    emblem !== null &&
      h(
        ".row",
        button(t("Ask again"), () => setEmblem(null)),
      ),
  );
}
