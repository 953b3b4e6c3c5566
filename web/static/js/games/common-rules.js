// The rules that every game has, in words.

import { t } from "../core/i18n.js";

export const joiningRule = () =>
  t("A newcomer plays from the next round, and starts as everyone did. Whoever comes back keeps their score.");

export const leavingRule = () => t("Whoever leaves comes last, unless they come back.");
export const roundStartsAgain = () => t("The round starts again without them.");
export const othersPlayOn = () => t("When someone leaves, the others simply play on.");

/** A game's own rules, from its page module. */
export const rulesOf = ({ rules, joining, leaving }) => [...rules, ...[joining, leaving].filter(Boolean).map((house) => ({ house }))];

export const commonRules = () => [
  t(
    "To draw for who starts, everyone throws one die and ties throw again. The highest starts, or the lowest in café 421.",
  ),
  t("Equal results share a place."),
  { house: t("If everyone shares first place, nobody has won. Those who left share the last.") },
  {
    house: t(
      "A team shares one seat and one score. Its members take turns, and draws, rampos and void rounds do not use one up. Nobody may hold two seats.",
    ),
  },
  { house: t("In a team, the member who played the round also throws its rampo.") },
  { house: `${t("Up to eight seats can be taken at any time, between any two players.")} ${joiningRule()}` },
  { house: `${t("A player may leave if two others remain, or one in a game that can be played alone.")} ${leavingRule()} ${roundStartsAgain()}` },
  { house: t("A player who is safe keeps that place and cannot leave.") },
  { house: t("You may end a game at any time. The unfinished round does not count.") },
];
