// The coach's advice, when the table has switched it on.

import { pageOf } from "../../games/index.js";
import { h } from "../../ui/dom.js";
import { percent, t, tn } from "../../core/i18n.js";
import { dice } from "../../ui/pieces.js";

function bestPlay(game, advice) {
  const { stand, keep } = advice;
  const own = pageOf(game.game).coached?.(advice);
  if (own) return own;
  if (stand) return t("Stand");
  if (keep === null) return null;
  return keep.length > 0 ? [t("Keep"), dice(keep)] : t("Throw them all");
}

function risks(advice) {
  const each = ({ dice, chance }) => h("span", tn("{n} die", "{n} dice", dice), " ", h("b", percent(chance)));
  const fewestFirst = [...advice.risks].sort((one, other) => one.dice - other.dice);
  return h("p.coach.risks.line.centred", h("span", t("Chance of losing the turn:")), fewestFirst.map(each));
}

export function coach(game, advice) {
  if (!advice) return null;
  if (advice.goal === "score") return risks(advice);
  const chance = percent(advice.chance);
  const odds =
    advice.goal === "beat"
      ? t("{chance} to beat it", { chance })
      : t("{chance} to stay ahead of one rival", { chance });
  return h("p.coach.line.centred", h("span.label", t("Coach")), h("b.line", bestPlay(game, advice)), h("span", odds));
}
