// @ts-check
// The games that go by nearly the same name, as their tiles are grouped.

import { t } from "../../core/i18n.js";

export const kindsOf421 = () => ({
  title: t("421, with three dice"),
  line: t("Beginners take the first. French cafés play the second."),
});

export const kindsOfZanzibar = () => ({
  title: t("Zanzibar, with three dice"),
  line: t("English rule books have chips. Points are the easiest to learn, and Zanzi is the old way to count."),
});
