// @ts-check
// What the table has just decided by itself, and the one tap that reverses it.

/** @import { Game, Round } from "../payloads.js" */
/** @import { Decided } from "../words/decisions.js" */

import { reverse } from "../actions.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { button } from "../widgets.js";
import { decision } from "../words/decisions.js";
import { memberName } from "../words/players.js";

/**
 * @param {Game} game
 * @param {Decided} decided
 */
export function decidedBanner(game, decided) {
  const name = memberName(game, decided.seat, decided.member);
  const objection = {
    stood: t("No, {name} plays on", { name }),
    passed: t("No, {name} again", { name }),
    withdrew: t("No, {name} stood", { name }),
  }[decided.kind];
  return h(
    ".banner.told.decided",
    { key: "decided", "data-about": JSON.stringify(decided) },
    h("p", decision(game, decided)),
    decided.reverse && button(objection, () => reverse(game, decided)),
  );
}

/**
 * The round whose result is news. A throw that passes the turn can settle one round and open the next, all at once.
 * @param {Game} game
 * @returns {Round | undefined}
 */
export function roundJustSettled({ sheet }) {
  const [latest, before] = [sheet.at(-1), sheet.at(-2)];
  const onlyOpened = !latest?.result && latest?.turns.length === 1 && latest.turns[0].moves.length === 1;
  return onlyOpened && before?.turns.at(-1)?.moves.at(-1)?.auto ? before : latest;
}
