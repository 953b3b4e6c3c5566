// Wins, whether the dice look fair, and how often the camera was wrong. Players are renamed here too.

import { get, orNotify, post } from "../api.js";
import { redraw } from "../app.js";
import { closeDialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { number, percent, t } from "../i18n.js";
import { dice } from "../pieces.js";
import { button, card, form, page } from "../widgets.js";
import { winsOutOf } from "../words/results.js";

let stats = null;

export async function enter() {
  stats = await orNotify(get("/ui/stats"));
  redraw();
}

function openRename(name) {
  const rename = async () => {
    if (!(await orNotify(post("/ui/players/rename", { from: name, to: document.querySelector("#new-name").value }))))
      return;
    closeDialog();
    enter();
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

function winsCard({ players }) {
  const most = Math.max(1, ...players.map(({ wins }) => wins));
  const line = (player) =>
    h(
      "li",
      { key: player.name },
      h("div", h(".row.spread", h("b.name", player.name), h("span.hint", winsOutOf(player))), bar(player.wins / most)),
      button(t("Rename"), () => openRename(player.name), {
        class: "quiet",
        "aria-label": `${t("Rename")}: ${player.name}`,
      }),
    );
  return card(t("Wins"), players.length === 0 && h("p.hint", t("No games here.")), h("ol.bars", players.map(line)));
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
      "li",
      dice([index + 1]),
      bar(count / longest, faces.dice > 0 && faces.dice / 6 / longest),
      h("b.count", number(count)),
    );
  const [answer, reason] = verdict(faces);
  return card(
    t("Are the dice fair?"),
    h("p", h("b", answer), " ", reason),
    h("ol.bars", faces.counts.map(line)),
    h(
      "p.hint",
      t(
        "The line marks an even share. Only the first throw of each turn is counted, with all your dice taken together.",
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
  return page(
    t("Statistics"),
    stats && h(".columns.even", h(".stack", winsCard(stats), cameraCard(stats)), facesCard(stats)),
  );
}
