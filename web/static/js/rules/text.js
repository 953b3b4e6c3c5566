// The rules in words. The order and worth of the hands are not here: they come from the engine.

import { t } from "../i18n.js";

const rule = (text) => ({ text, house: false });
const house = (text) => ({ text, house: true });

const turns = () => [
  rule(t("Each player has one turn a round, starting with the leader and going clockwise.")),
  rule(t("Throw three dice. Then stand, or pick up any of them and throw again, three throws at most.")),
];

const cap = () => rule(t("Nobody may throw more often than the leader did."));
const leadMovesOn = () => house(t("Each round, the next player clockwise leads."));

const tokenPhases = () => [
  rule(
    t(
      "Charge: all tokens start in the pot. Each round the worst hand takes as many as the best hand is worth, until the pot is empty.",
    ),
  ),
  rule(t("Décharge: the best hand now pays its worth to the worst from its own tokens, as far as they go.")),
];

const tokenTies = () => [
  house(
    t(
      "Tied players throw once more each: a rampo. In the charge only the worst hand is played off; in the décharge the best, then the worst.",
    ),
  ),
  house(t("A rampo settles who, never how much: the hands of the round set the amount.")),
  house(t("Whoever lost the round leads the next.")),
];

const counters = () => [
  house(t("Everyone starts at 0 and may go into debt. The highest balance wins.")),
  rule(
    t(
      "Only the banker throws, with two dice, and only when something is staked. If nobody stakes, the banker may pass the bank.",
    ),
  ),
  rule(t("The game is over when the bank has gone round the table the agreed number of times.")),
  house(
    t(
      "When someone leaves, all stakes go back and the coup starts again. A banker who leaves hands the bank on. Laps count the seats that began.",
    ),
  ),
];

const GAMES = {
  421: () => [
    ...turns(),
    ...tokenPhases(),
    rule(t("Once the pot is empty, whoever has no token wins. The others rank by fewest tokens.")),
    ...tokenTies(),
    house(t("A large table may play on to one loser: players go out as they get rid of their tokens.")),
  ],
  "421-bar": () => [
    ...turns(),
    rule(t("The charge is usually played with one throw a turn.")),
    cap(),
    ...tokenPhases(),
    rule(
      t(
        "Once the pot is empty, a player with no token goes out. The first out wins, and the last one holding tokens loses.",
      ),
    ),
    rule(t("Two aces with another die are a fiche. Some tables count only 611 as one.")),
    ...tokenTies(),
    house(t("If the table plays the nénette, ending a turn of the charge on 221 costs two more tokens from the pot.")),
  ],
  zanzibar: () => [
    ...turns(),
    cap(),
    rule(t("Three of a kind is a zanzi and beats everything else. Other hands count their pips.")),
    rule(t("Only the best hand scores, and it scores its own worth, so a small zanzi wins little.")),
    rule(t("Between equal zanzis, fewer throws win. Other ties for best go to a rampo of up to three throws each.")),
    house(t("A rampo settles who, never how much: the hands of the round set the amount.")),
    leadMovesOn(),
    rule(t("Play to a target or for a number of rounds. Most points wins.")),
  ],
  zanzi: () => [
    ...turns(),
    cap(),
    rule(
      t(
        "Three of a kind is a zanzi and beats everything else. Otherwise an ace counts 100, a six 60, and the rest their pips.",
      ),
    ),
    rule(t("It is good manners to announce your last throw before making it. Nothing enforces this.")),
    rule(
      t("With calls, the leader chooses after their turn: gros and the highest hand wins, petits and the lowest does."),
    ),
    rule(t("A tie for best goes to a rampo of one throw each.")),
    house(t("The best hand takes the round. Whoever has taken most rounds at the end wins.")),
    leadMovesOn(),
  ],
  sept: () => [
    rule(t("The players stake on manque, a total under 7, on passe, a total over 7, or on both.")),
    rule(
      t(
        "The banker doubles the stakes on the side that comes up and keeps the others. A 7 gives the banker everything.",
      ),
    ),
    house(t("After the agreed number of throws, or when it is passed, the bank moves on clockwise.")),
    ...counters(),
  ],
  "passe-anglaise": () => [
    rule(
      t(
        "The banker puts up a sum and the others cover all or part of it. Only the covered part is at stake, at even money.",
      ),
    ),
    rule(t("Calling banco covers the whole bank alone. The other stakes go back.")),
    rule(
      t(
        "On the first throw, 7 or 11 is an abattage and the banker wins; 2, 3 or 12 is a baraque and the banker loses.",
      ),
    ),
    rule(
      t("Any other total becomes the point. Stakes are closed, and the banker must throw the point again before a 7."),
    ),
    rule(t("Winnings stay in the bank. Between coups, a banker who has played one may pass the bank to the right.")),
    rule(t("A loss sends the bank to the right, unless it is a baraque on that banker's very first throw.")),
    ...counters(),
  ],
  free: () => [
    house(t("Your board keeps the score. zanzi reads one to six dice, adds them up and says who is next.")),
    house(t("When someone leaves, the others simply play on.")),
    house(t("If you wish, a double or a six earns another throw. The game lasts until you end it.")),
  ],
};

export const rulesOf = (game) => GAMES[game]?.() ?? [];

export const commonRules = () => [
  rule(
    t(
      "To draw for who starts, everyone throws one die and ties throw again. The highest starts, or the lowest in bar 421.",
    ),
  ),
  rule(t("Equal results share a place.")),
  house(t("If everyone shares first place, nobody has won. Those who left share the last.")),
  house(
    t(
      "A team shares one seat and one score. Its members take turns, and draws, rampos and void rounds do not use one up. Nobody may hold two seats.",
    ),
  ),
  house(t("In a team, the member who played the round also throws its rampo.")),
  house(t("A player may leave if two others remain, and comes last. The round starts again without them.")),
  house(t("A player who has gone out keeps that place and cannot leave.")),
  house(t("You may end a game at any time. The unfinished round does not count.")),
];
