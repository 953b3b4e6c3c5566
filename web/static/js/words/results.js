// How a round was settled and who won the game, in sentences.

import { pageOf } from "../games/index.js";
import { listOf, t } from "../i18n.js";
import { amount } from "./hands.js";
import { seatName } from "./players.js";

/** The first line says why, and the others what follows from it. */
export function resultLines(game, result) {
  if (!result) return [];
  const name = (seat) => seatName(game, seat);
  const lines = [
    pageOf(game.game).results?.[result.kind]?.(result) ?? reason(result, name),
    result.rampo && t("Settled by a rampo."),
    result.points !== null &&
      t("{name} scores {amount}.", { name: name(result.seat), amount: amount(game.game, result.points) }),
    ...result.transfers.map((transfer) => payment(transfer, name, game.game)),
    ...result.out.map((seat) => t("{name} is safe.", { name: name(seat) })),
    result.next_banker != null && t("The bank goes to {name}.", { name: name(result.next_banker) }),
  ];
  return lines.filter(Boolean);
}

function reason({ kind, seat }, name) {
  switch (kind) {
    case "draw":
      return t("{name} starts.", { name: name(seat) });
    case "left":
      return t("{name} leaves the game.", { name: name(seat) });
    case "ended":
      return t("The game was ended early.");
    default:
      return "";
  }
}

function payment({ from, to, amount: n, why }, name, id) {
  const values = { to: name(to), amount: amount(id, n) };
  if (why) return pageOf(id).forfeits[why](values);
  if (from === null) return t("{to} takes {amount} from the pot.", values);
  return t("{from} gives {amount} to {to}.", { ...values, from: name(from) });
}

/** For a game in play or a line of the history. The outcome has its winners, its loser and its scores. */
export function endingLine(game, { winners, loser, scores } = game.state) {
  if (loser != null) {
    const losers = game.players[loser];
    return losers.length === 1
      ? t("{name} loses, and pays the round", { name: losers[0] })
      : t("{names} lose, and pay the round", { names: listOf(losers) });
  }
  if (game.players.length === 1 && pageOf(game.game).unit.amount)
    return `${seatName(game, 0)}: ${amount(game.game, scores[0])}`;
  if (winners.length === 0) return t("Nobody wins");
  const names = winners.flatMap((seat) => game.players[seat]);
  return names.length === 1 ? t("{name} wins", { name: names[0] }) : t("{names} win", { names: listOf(names) });
}
