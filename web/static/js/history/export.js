// A game as a file: JSON to import again, CSV for a spreadsheet.

import { t } from "../i18n.js";
import { link } from "../widgets.js";

export function exportLinks(id) {
  return ["JSON", "CSV"].map((format) =>
    link(format, `/ui/games/${id}/export.${format.toLowerCase()}`, {
      icon: "download",
      download: "",
      "aria-label": t("Export as {format}", { format }),
    }),
  );
}
