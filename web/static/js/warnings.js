// Strips under the header, for as long as what the page shows cannot be taken at face value.

import { Refusal } from "./api.js";
import { app } from "./app.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

export function warnings() {
  const trouble = app.table?.trouble;
  const lines = [
    app.link === "lost" && t("Connection lost. The scores may be behind. Trying again…"),
    app.link === "full" && t("Too many pages are open, so this one follows slowly."),
    trouble && `${t("The last throw was not saved.")} ${new Refusal(0, trouble).message}`,
  ];
  return h(
    ".warnings",
    { role: "alert" },
    lines.map((line) => line && h("p", line)),
  );
}
