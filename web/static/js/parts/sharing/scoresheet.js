// @ts-check
// A whole game in words and numbers. The picture and the printed page both show this.

/** @import { Review } from "../../core/payloads.js" */

import { dateAndTime, t } from "../../core/i18n.js";
import { seatName } from "../../core/players.js";
import { pageOf } from "../../games/index.js";
import { grouped, inUnit, row } from "../../sheet/rows.js";
import { gameTitle } from "../../words/games.js";
import { unitName } from "../../words/hands.js";
import { endingLine } from "../../words/results.js";

/** @typedef {ReturnType<typeof scoresheet>} Scoresheet */

/** @param {Review} game */
export function scoresheet(game) {
  const { finished, scores, winners, loser, left } = game.state;
  const date = game.date && dateAndTime(new Date(game.date * 1000));
  const played = game.sheet.filter(({ phase, turns }) => phase !== "draw" && turns[0].seat !== null);
  return {
    title: [gameTitle(game), date, game.demo && t("Demo: rendered footage, not a real camera")]
      .filter(Boolean)
      .join(" · "),
    /** @type {string} */
    ending: finished ? endingLine(game) : t("Unfinished"),
    /** @type {string} */
    unit: unitName(game.game),
    rows: pageOf(game.game).rows?.(game) ?? grouped(game, played).map((group) => row(game, group)),
    seats: game.players.map((_, seat) => ({
      /** @type {string} */
      name: seatName(game, seat),
      total: inUnit(game, scores[seat]),
      /** @type {string} */
      note: seat === loser ? t("The loser") : left.includes(seat) ? t("Left") : "",
      wins: loser === null && winners.includes(seat),
      loses: seat === loser,
    })),
  };
}
