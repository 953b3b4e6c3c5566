// How a round was settled and who won the game, in sentences.

import { listOf, t, tn } from "../i18n.js";
import { SIDES } from "./games.js";
import { amount } from "./hands.js";
import { seatName } from "./players.js";

/** The first line says why, and the others what follows from it. */
export function resultLines(game, result) {
  if (!result) return [];
  const name = (seat) => seatName(game, seat);
  const lines = [
    reason(result, name),
    result.rampo && t("Settled by a rampo."),
    result.kind === "won" &&
      t("{name} scores {amount}.", { name: name(result.best.seat), amount: amount("points", result.points) }),
    ...result.transfers.map((transfer) => payment(transfer, name, game.state.unit)),
    ...result.out.map((seat) => t("{name} goes out.", { name: name(seat) })),
    result.next_banker != null && t("The bank goes to {name}.", { name: name(result.next_banker) }),
  ];
  return lines.filter(Boolean);
}

function reason({ kind, seat, best, worst, total }, name) {
  switch (kind) {
    case "draw":
      return t("{name} starts.", { name: name(seat) });
    case "charge":
    case "decharge":
      return t("{best} against {worst}.", { best: best.hand.digits, worst: worst.hand.digits });
    case "won":
      return t("{hand} takes the round.", { hand: best.hand.digits });
    case "manque":
    case "passe":
      return t("{total}: {side} wins.", { total, side: SIDES[kind] });
    case "seven":
      return t("7: the banker takes all.");
    case "abattage":
      return t("{total}: abattage, the banker wins.", { total });
    case "baraque":
      return t("{total}: baraque, the banker loses.", { total });
    case "point_made":
      return t("{total}: the banker makes the point.", { total });
    case "point_lost":
      return t("7 before the point: the banker loses.");
    case "left":
      return t("{name} leaves the game.", { name: name(seat) });
    case "ended":
      return t("The game was ended early.");
    default:
      return "";
  }
}

function payment({ from, to, amount: n, why }, name, unit) {
  const values = { to: name(to), amount: amount(unit, n) };
  if (why === "nenette") return t("Nénette: {to} takes {amount} more.", values);
  if (from === null) return t("{to} takes {amount} from the pot.", values);
  return t("{from} gives {amount} to {to}.", { ...values, from: name(from) });
}

/** For a game in play or a line of the history: both have players, and winners somewhere. */
export function winnersLine(game, winners = game.state.winners) {
  if (winners.length === 0) return t("Nobody wins");
  const names = winners.flatMap((seat) => game.players[seat]);
  return names.length === 1 ? t("{name} wins", { name: names[0] }) : t("{names} win", { names: listOf(names) });
}

export const winsOutOf = ({ wins, games }) =>
  `${tn("{n} win", "{n} wins", wins)} · ${tn("{n} game", "{n} games", games)}`;
