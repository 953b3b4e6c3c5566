// The QR code and the short code by which other devices join.

import { orNotify, post } from "./api.js";
import { app } from "./app.js";
import { h } from "./dom.js";
import { keptFresh } from "./fresh.js";
import { t } from "./i18n.js";
import { notify } from "./notice.js";
import { button, page } from "./widgets.js";

const invitation = keptFresh();

export const enter = invitation.askAgain;

async function signOut() {
  if (await orNotify(post("/ui/sign-out"))) notify(t("All other devices are signed out. The old code no longer works."));
}

export function codes({ address, code }) {
  return h(
    ".card.invite",
    // The short code in the address makes the browser fetch the new picture after a sign-out.
    h("img.qr", { src: `/ui/invite.svg?${code}`, alt: t("QR code") }),
    h(
      "div",
      h("p", t("Scan this with a phone or tablet on the same Wi-Fi. Or open this address there and type the code.")),
      h("p.address", address),
      h("p.code", `${code.slice(0, 3)} ${code.slice(3)}`),
    ),
  );
}

export function view() {
  const { answer: invite, error } = invitation.at("/ui/invite");
  const unreachable = h(
    "p.callout",
    t("Other devices cannot reach this computer. Connect it to a network, and start zanzi without --host."),
  );
  return page(
    t("Add a device"),
    error && h("p.callout", error),
    invite && (invite.link ? codes(invite) : unreachable),
    app.session.host && h(".row", button(t("Sign all devices out"), signOut)),
  );
}
