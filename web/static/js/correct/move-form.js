// A form for any move: one to insert, or one to change.

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../core/i18n.js";
import { button, chips, setter } from "../ui/widgets.js";
import { moveKinds } from "../words/games.js";
import { locate, spotsOf } from "./locate.js";
import { filledIn } from "./move-fields.js";
import { insertMove, replaceMove } from "./repair.js";

/** Without those who joined only after the place where the move goes. */
function withSeatsThen({ game, move }, where) {
  const index = move.index + (where === "after" ? 1 : 0);
  const later = spotsOf(game).filter((spot) => spot.move.type === "join" && spot.move.index >= index);
  return { ...game, players: game.players.slice(0, game.players.length - later.length) };
}

/** `where` is "before", "after" or "replace". */
export function openMoveForm(opened, where) {
  const replacing = where === "replace";
  const draft = replacing ? { type: opened.move.type, ...opened.move.values } : { type: opened.game.move_types[0].type };
  openDialog(() => {
    const spot = locate(opened.game.id, opened.move.id);
    if (!spot) return null;
    const { game, move: anchor } = spot;
    const { move, controls } = filledIn(withSeatsThen(spot, where), draft, opened.round.dice);
    const save = () =>
      replacing ? replaceMove(game, anchor, move) : insertMove(game, anchor.index + (where === "after" ? 1 : 0), move);
    const title = { replace: t("Change"), before: t("Insert a move before"), after: t("Insert a move after") }[where];
    return {
      title,
      body: [
        !replacing &&
          chips(
            title,
            game.move_types.map(({ type }) => [type, moveKinds(game)[type]]),
            draft.type,
            setter(draft, "type"),
          ),
        controls,
        h(".row", button(t("Save"), save, { class: "primary", disabled: move.faces?.includes(null) || move.faces?.length === 0 })),
      ],
    };
  });
}
