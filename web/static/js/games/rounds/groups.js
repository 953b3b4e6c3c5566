// @ts-check
// The games that go by nearly the same name, as their tiles are grouped.

import { t } from "../../core/i18n.js";

export const kindsOf421 = () => ({
  title: t("421, with three dice"),
  line: t("French cafés play Café 421. Beginners start with the simple one."),
});

export const kindsOfZanzibar = () => ({
  title: t("Zanzibar, with three dice"),
  line: t("English rule books play for chips. Points make the simplest game, and Zanzi is the older count."),
});
