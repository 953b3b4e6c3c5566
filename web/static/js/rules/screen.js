// The rules pages.

import { app, catalogued, go, redraw } from "../app.js";
import { h } from "../dom.js";
import { pageOf } from "../games/index.js";
import { t } from "../i18n.js";
import { dice } from "../pieces.js";
import { card, chips, choice, page } from "../widgets.js";
import { gameName } from "../words/games.js";
import { handKind, handWorth } from "../words/hands.js";
import { commonRules } from "./text.js";

let chosenOrder = 0;

export function enter() {
  chosenOrder = 0;
}

function ruleList(rules) {
  return h(
    "ul.rules",
    rules.map(({ text, house }) => h("li", text, house && [" ", h("span.tag.house", t("House rule"))])),
  );
}

/** Neighbours of one kind and worth share a line. */
function tiers(hands) {
  const lines = [];
  for (const hand of hands) {
    const line = lines[lines.length - 1];
    if (line?.[0].kind === hand.kind && line[0].worth === hand.worth) line.push(hand);
    else lines.push([hand]);
  }
  return lines;
}

function orderChoice({ id, orders }, { name, default: usual }) {
  const others = [...orders.keys()].filter((index) => name in orders[index].when);
  if (others.length === 0) return null;
  const { label, choices } = pageOf(id).options[name];
  const text = (value) => choices?.[value] ?? value;
  return choice(
    label,
    [0, ...others].map((index) => [index, text(orders[index].when[name] ?? usual)]),
    others.includes(chosenOrder) ? chosenOrder : 0,
    (index) => {
      chosenOrder = index;
      redraw();
    },
  );
}

function handOrder(entry) {
  const { id, orders } = entry;
  const tier = (hands) =>
    h(
      "li",
      h("span.tier", h("b", handKind(id, hands[0])), h("span", handWorth(id, hands[0]))),
      h(
        "span.tier-hands",
        hands.map(({ faces }) => dice(faces)),
      ),
    );
  return card(
    t("Hands, best first"),
    entry.options.map((option) => orderChoice(entry, option)),
    h("ol.order", tiers(orders[chosenOrder].hands).map(tier)),
  );
}

export function view(wanted) {
  const entry = catalogued(wanted) ?? catalogued(app.table.game?.game) ?? app.catalogue.games[0];
  const games = app.catalogue.games.map(({ id }) => [id, gameName(id)]);
  const own = card(gameName(entry.id), ruleList(pageOf(entry.id).rules));
  const common = card(
    t("In every game"),
    ruleList(commonRules()),
    h("p.hint", t("A house rule is zanzi's own choice where tradition is silent or divided.")),
  );
  return page(
    t("Rules"),
    chips(t("Game"), games, entry.id, (id) => go(`rules/${id}`)),
    h(".columns.even", entry.orders.length > 0 ? [h(".stack", own, common), handOrder(entry)] : [own, common]),
  );
}
