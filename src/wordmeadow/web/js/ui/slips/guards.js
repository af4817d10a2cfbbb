// Guards against slips of the hand. They watch the whole page, so a new screen has them without asking.

import { guardEnter } from "./enter-guard.js";
import { guardFocus } from "./focus-guard.js";
import { guardTaps } from "./tap-guard.js";

export function guardAgainstSlips() {
  guardTaps();
  guardEnter();
  guardFocus();
}
