// @ts-check
// The asterisk on a throw that was corrected. The pencil only ever offers to correct one.

import { h } from "./dom.js";
import { icon } from "./pieces.js";

export const correctionMark = () => h("span.correction-mark.middle", icon("asterisk"));
