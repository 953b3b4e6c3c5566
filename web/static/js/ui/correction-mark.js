// @ts-check
// The small pencil on a throw that was corrected.

import { h } from "./dom.js";
import { icon } from "./pieces.js";

export const correctionMark = () => h("span.correction-mark.middle", icon("edit"));
