// How a round was settled and who won the game, in sentences.

import { pageOf } from "../games/index.js";
import { listOf, t, tn } from "../core/i18n.js";
import { amount } from "./hands.js";
import { seatInWords } from "../core/players.js";

/** The first line says why, and the others what follows from it. */
export function resultLines(game, result) {
  if (!result) return [];
  const who = (seat) => seatInWords(game, seat);
  const lines = [
    pageOf(game.game).results?.[result.kind]?.(result) ?? reason(result, who),
    pageOf(game.game).settledBy?.(result),
    result.points !== null && scoring(who(result.seat), amount(game.game, result.points)),
    ...result.transfers.map((transfer) => payment(transfer, who, game.game)),
    ...result.out.map(who).map(({ name, size }) => tn("{name} is safe.", "{name} are safe.", size, { name })),
    pageOf(game.game).afterwards?.(result, game),
  ];
  return lines.filter(Boolean);
}

/** While those who tied in the draw throw again. */
export function tiedDraw(game) {
  const { draw } = game.state;
  const thrown = game.sheet.at(-1)?.turns.flatMap((turn) => turn.moves).filter((move) => move.faces) ?? [];
  if (!draw || game.sheet.at(-1)?.result || thrown.length <= draw.faces.length) return null;
  return t("A tie. {names} throw again.", { names: listOf(draw.seats.flatMap((seat) => game.players[seat])) });
}

/** While the latest move is someone's joining or coming back. */
export function arrivalLine(game) {
  const turn = game.sheet.at(-1)?.turns.at(-1);
  const type = turn?.moves.at(-1).type;
  if (type !== "join" && type !== "return") return null;
  const { name, size } = seatInWords(game, turn.seat);
  if (game.state.arriving.includes(turn.seat))
    return tn("{name} plays from the next round.", "{name} play from the next round.", size, { name });
  return type === "join"
    ? tn("{name} joins the game.", "{name} join the game.", size, { name })
    : tn("{name} is back in the game.", "{name} are back in the game.", size, { name });
}

function reason({ kind, seat }, who) {
  switch (kind) {
    case "draw":
      return tn("{name} starts.", "{name} start.", who(seat).size, who(seat));
    case "left":
      return tn("{name} leaves the game.", "{name} leave the game.", who(seat).size, who(seat));
    case "ended":
      return t("The game was ended early.");
    default:
      return "";
  }
}

const scoring = ({ name, size }, amount) =>
  tn("{name} scores {amount}.", "{name} score {amount}.", size, { name, amount });

// Polish cannot decline a name, so it gives a verb to whoever receives. Hence the text with {team}.
function payment({ from, to, amount: n, why }, who, id) {
  const { name, size } = who(to);
  const taken = { to: name, amount: amount(id, n) };
  if (why) return pageOf(id).forfeits[why](taken, size);
  if (from === null) return tn("{to} takes {amount} from the pot.", "{to} take {amount} from the pot.", size, taken);
  const giver = who(from);
  const given = { ...taken, from: giver.name, team: name };
  return size === 1
    ? tn("{from} gives {amount} to {to}.", "{from} give {amount} to {to}.", giver.size, given)
    : tn("{from} gives {amount} to {team}.", "{from} give {amount} to {team}.", giver.size, given);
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
    return `${seatInWords(game, 0).name}: ${amount(game.game, scores[0])}`;
  if (winners.length === 0) return t("Nobody wins");
  const names = winners.flatMap((seat) => game.players[seat]);
  return names.length === 1 ? t("{name} wins", { name: names[0] }) : t("{names} win", { names: listOf(names) });
}
