// The end of a round: who pays whom and why, marked while a doubtful throw is behind it.

import { h } from "../ui/dom.js";
import { pageOf } from "../games/index.js";
import { signed, t } from "../core/i18n.js";
import { nameTag } from "../ui/name-tags.js";
import { doubt } from "../ui/pieces.js";
import { unitName } from "../words/hands.js";
import { arrivalLine, resultLines, tiedDraw } from "../words/results.js";
import { isDoubted } from "./rows.js";
import { withShortNames } from "../core/short-names.js";

const MOST_SENTENCES = 2;

function doubtMark(game, round, openMove) {
  if (!round.doubtful) return null;
  const doubted = round.turns.flatMap((turn) => turn.moves).find(isDoubted);
  return h("button.button.check-this", { onclick: () => openMove(game, doubted) }, doubt(), t("Check"));
}

/** What each seat is up or down by, where a sentence for each payment would run on. */
function payments(game, { transfers }) {
  const sum = (side, seat) => transfers.reduce((all, each) => all + (each[side] === seat ? each.amount : 0), 0);
  const seats = [...game.players.keys()].filter((seat) => sum("to", seat) + sum("from", seat) > 0);
  const row = (seat) =>
    h("tr", h("th", { scope: "row" }, nameTag(game, seat)), h("td", signed(sum("to", seat) - sum("from", seat))));
  return h("table.payments", { "aria-label": unitName(game.game) }, h("tbody", seats.map(row)));
}

export function resultText(game, round) {
  const result = round?.result;
  const asTable = result?.transfers.length > (pageOf(game.game).unit.signed ? 0 : MOST_SENTENCES);
  const [why, ...consequences] = resultLines(withShortNames(game), asTable ? { ...result, transfers: [] } : result);
  return why && [h("p", h("b", why), " ", consequences.join(" ")), asTable && payments(game, result)];
}

/** Stays until the next round's first move. After that the sheet still has it. */
export function resultBanner(game, round, openMove) {
  const news = arrivalLine(withShortNames(game)) ?? tiedDraw(withShortNames(game));
  const text = news ? h("p", h("b", news)) : resultText(game, round);
  return text && h(".banner.result", { key: round.number }, text, doubtMark(game, round, openMove));
}
