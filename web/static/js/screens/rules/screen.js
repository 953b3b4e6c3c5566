// The rules pages.

import { app, catalogued, go, redraw } from "../../core/app.js";
import { optionControl } from "../../parts/options/control.js";
import { h } from "../../ui/dom.js";
import { pageOf } from "../../games/index.js";
import { t } from "../../core/i18n.js";
import { fetchRemembered, lastOptions } from "../../parts/options/remembered.js";
import { card, chips, page } from "../../ui/widgets.js";
import { gameName } from "../../words/games.js";
import { handsCard, optionsOfHands, shownOptions } from "../../parts/options/hand-order.js";
import { commonRules, rulesOf } from "../../games/common-rules.js";
import { optionsCard } from "./options.js";

export const enter = fetchRemembered;
export const leave = () => shownOptions.clear();

const ruleItem = (rule) => h("li", rule.house ? [rule.house, " ", h("span.tag.house", t("House rule"))] : rule);
const ruleList = (rules) => h("ul.rules", rules.map(ruleItem));

function handOrder(id, options) {
  const control = (option) =>
    optionControl(id, option, options[option.name] ?? option.default, (value) => {
      shownOptions.set(id, { ...options, [option.name]: value });
      redraw();
    });
  return handsCard(id, options, { controls: optionsOfHands(id).map(control) });
}

export function view(wanted) {
  const entry = catalogued(wanted) ?? catalogued(app.table.game?.game) ?? app.catalogue.games[0];
  const games = app.catalogue.games.map(({ id }) => [id, gameName(id)]);
  const inPlay = app.table.game?.game === entry.id ? app.table.game.options : null;
  const options = shownOptions.get(entry.id) ?? inPlay ?? lastOptions(entry.id);
  const own = [
    optionsCard(entry.id, options, options === inPlay),
    card(gameName(entry.id), ruleList(rulesOf(pageOf(entry.id)))),
  ];
  const common = card(
    t("In every game"),
    ruleList(commonRules()),
    h("p.hint", t("A house rule is zanzi's own choice where tradition is silent or divided.")),
  );
  const beside = entry.ranks_hands ? handOrder(entry.id, options) : pageOf(entry.id).besideTheRules?.();
  return page(
    t("Rules"),
    chips(t("Game"), games, entry.id, (id) => go(`rules/${id}`)),
    h(".columns.even", beside ? [h(".stack", own, common), beside] : [h(".stack", own), common]),
  );
}
