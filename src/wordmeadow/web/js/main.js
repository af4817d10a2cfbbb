// boot.js calls these two in turn.

import "./lib/polyfills.js";
import { Router } from "./app/router.js";
import "./lib/preferences.js";
import { loadText } from "./lib/text.js";
import { watchForUpgrades } from "./lib/upgrade.js";
import { offering } from "./session/early-socket.js";
import { guardAgainstSlips } from "./ui/slips/guards.js";
import { h, render } from "./vendor/preact.js";

export const prepare = () => loadText("first");

/** @param {import("./session/early-socket.js").EarlySocket} [early] */
export function show(early) {
  guardAgainstSlips();
  watchForUpgrades();
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  app.replaceChildren();
  offering(early, () => render(h(Router, null), app));
}
