// The league table, whether the dice look fair, and how often the camera was wrong. Players are renamed here too.

import { post } from "../../core/api.js";
import { redraw } from "../../core/app.js";
import { closeAfter, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { keptFresh } from "../../core/fresh.js";
import { number, percent, t } from "../../core/i18n.js";
import { dice } from "../../ui/pieces.js";
import { card, chips, form, page, setter } from "../../ui/widgets.js";
import { gameName } from "../../words/games.js";
import { sendOrAsk } from "../../ui/asking.js";
import { leagueCard } from "./league.js";

const statistics = keptFresh();
const filter = { game: "", title: "", period: "all" };

export const enter = statistics.askAgain;

function openRename(name) {
  const rename = () => {
    const to = document.querySelector("#new-name").value;
    return sendOrAsk(t("Make them one player"), "merge", (confirm) =>
      closeAfter(post("/ui/players/rename", { from: name, to, confirm })),
    );
  };
  openDialog(() => ({
    title: `${t("Rename")}: ${name}`,
    body: form(
      rename,
      h("p.hint", t("The name changes in every game. Giving another player's name makes the two one player.")),
      h(
        ".row.tight.focus-here",
        h("input", { id: "new-name", "aria-label": t("Name"), placeholder: name }),
        h("button.button.primary", t("Save")),
      ),
    ),
  }));
}

/** A bar, with a line across it at `expected`. Both are shares of its full length. */
function bar(share, expected) {
  return h(
    "svg.bar-graph",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true },
    h("rect", { y: 0.15, width: share, height: 0.7 }),
    expected && h("path", { d: `M${expected} 0v1` }),
  );
}

function filters({ kinds, titles }) {
  const periods = [
    ["all", t("All time")],
    ["evening", t("This evening")],
    ["week", t("7 days")],
    ["month", t("30 days")],
    ["year", t("12 months")],
  ];
  const games = [...new Set([...kinds, filter.game])].filter(Boolean).map((id) => [`${id}/`, gameName(id)]);
  const named = [...new Set([...titles, filter.title])].filter(Boolean).map((title) => [`/${title}`, title]);
  function choose(chosen) {
    const [game, ...title] = chosen.split("/");
    Object.assign(filter, { game, title: title.join("/") });
    redraw();
  }
  return [
    chips(t("Period"), periods, filter.period, setter(filter, "period")),
    (games.length + named.length > 1 || filter.game) &&
      chips(t("Game"), [["/", t("All games")], ...games, ...named], `${filter.game}/${filter.title}`, choose),
  ];
}

function verdict({ verdict: kind, dice: count, needed, margin }) {
  if (kind === "too_few")
    return [
      t("Too early to say."),
      t("Dice counted: {count}. A verdict needs {needed}.", { count: number(count), needed }),
    ];
  if (kind === "uneven")
    return [
      t("The faces look uneven."),
      t("Fair dice stray this far less than one time in a hundred. Misread or mistyped throws can cause it too."),
    ];
  return [
    t("No sign of bias."),
    t("Luck alone can move a face's count by about {margin} of all the dice, so a smaller bias would not show.", {
      margin: percent(margin),
    }),
  ];
}

function facesCard({ faces }) {
  const longest = Math.max(1, ...faces.counts) * 1.1;
  const line = (count, index) =>
    h(
      "li.line",
      dice([index + 1]),
      bar(count / longest, faces.dice > 0 && faces.dice / 6 / longest),
      h("b.count", number(count)),
    );
  const [answer, reason] = verdict(faces);
  return card(
    t("Are the dice fair?"),
    h("p", h("b", answer), " ", reason),
    h("ol.bars.column", faces.counts.map(line)),
    h(
      "p.hint",
      t(
        "The line marks an even share. A throw that may hold kept dice is left out, and all your dice are taken together.",
      ),
    ),
  );
}

function cameraCard({ camera: { throws, corrected, rate } }) {
  return card(
    t("Camera corrections"),
    rate !== null && h("p.figure", percent(rate)),
    h(
      "p",
      t("Throws read by the camera: {throws}. Corrected: {corrected}.", {
        throws: number(throws),
        corrected: number(corrected),
      }),
    ),
  );
}

export function view() {
  const { answer: stats, error } = statistics.at(`/ui/stats?${new URLSearchParams(filter)}`);
  return page(
    t("Statistics"),
    error && h("p.callout", error),
    stats && filters(stats),
    stats && h(".columns.even", h(".stack", leagueCard(stats, openRename), cameraCard(stats)), facesCard(stats)),
  );
}
