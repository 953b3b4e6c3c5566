// @ts-check
// A game's sheet to take away: as a picture, or on paper.

/** @import { Review } from "../../core/payloads.js" */
/** @import { Scoresheet } from "./scoresheet.js" */

import { get, orNotify } from "../../core/api.js";
import { app } from "../../core/app.js";
import { t } from "../../core/i18n.js";
import { notify } from "../../core/notice.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { button, link } from "../../ui/widgets.js";
import { putOnPaper } from "./printed.js";
import { scoresheet } from "./scoresheet.js";
import { isTooLong, picture } from "./sheet-picture.js";

/** @type {{sheet: Scoresheet, url: string} | null} */
let shared = null;

// Nothing is taken off the paper afterwards: Android says that printing is over before it has begun.
addEventListener("beforeprint", () => {
  const onShow = document.querySelector(".shared-sheet") && shared?.sheet;
  putOnPaper(onShow || (app.reviewed && scoresheet(/** @type {Review} */ (app.reviewed))));
});

/** @param {string} id */
export async function openShare(id) {
  /** @type {Review | null} */
  const game = await orNotify(get(`/ui/games/${id}`));
  if (!game) return;
  const sheet = scoresheet(game);
  const png = await picture(sheet);
  if (!png) return notify(t("This browser could not draw the picture."));
  const files = [new File([png], `zanzi-${game.game}-${id}.png`, { type: png.type })];
  if (shared) URL.revokeObjectURL(shared.url);
  const url = URL.createObjectURL(png);
  shared = { sheet, url };
  // Browsers offer their own sharing only to localhost and HTTPS. It fails when the player cancels it.
  const canSend = navigator.canShare?.({ files });
  const send = () => navigator.share({ files, title: sheet.ending }).catch(() => null);
  const totals = sheet.seats.map(({ name, total }) => `${name} ${total}`).join(", ");
  openDialog(() => ({
    title: t("Share"),
    body: [
      h(
        ".row",
        canSend && button(t("Send"), send, { class: "primary" }),
        link(t("Save the picture"), url, { icon: "download", download: files[0].name, class: !canSend && "primary" }),
        button(t("Print"), () => print()),
      ),
      !canSend && h("p.hint", t("On a phone or tablet, hold a finger on the picture to send it.")),
      isTooLong(sheet) && h("p.callout", t("This game is too long for one picture. The print has every round.")),
      h("img.shared-sheet", { src: url, alt: `${sheet.title}. ${sheet.ending}. ${totals}` }),
    ],
  }));
}
