import "./lib/polyfills.js";
import { Router } from "./app/router.js";
import { greet } from "./lib/api.js";
import "./lib/preferences.js";
import { loadText } from "./lib/text.js";
import { guardAgainstSlips } from "./ui/slips/guards.js";
import { h, render } from "./vendor/preact.js";

const RETRY_MS = 3000;

async function start() {
  try {
    await Promise.all([loadText(), greet()]);
  } catch {
    setTimeout(start, RETRY_MS);
    return;
  }
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  app.replaceChildren();
  render(h(Router, null), app);
}

guardAgainstSlips();
start();
