// Telling the player what changed: `announce` for the ear, `toast` for the eye as well.

import { preferences } from "../lib/preferences.js";
import { speak } from "../lib/speech.js";

const LINGER_MS = 5000;

const spoken = Object.assign(document.createElement("div"), { id: "announcements" });
spoken.className = "visually-hidden";
spoken.setAttribute("aria-live", "polite");

const toasts = Object.assign(document.createElement("div"), { className: "toasts" });
toasts.setAttribute("role", "status");
toasts.setAttribute("aria-atomic", "false");

document.body.append(spoken, toasts);

/**
 * @param {HTMLElement} region
 * @param {string} text
 * @param {string} [className]
 */
function post(region, text, className = "") {
  // Everything outside an open dialog is inert and behind it.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (region.parentElement !== host) host.append(region);
  const line = Object.assign(document.createElement("p"), { textContent: text, className });
  region.append(line);
  setTimeout(() => line.remove(), LINGER_MS + text.length * 30);
}

/**
 * Tell a screen reader, and the room too if this device reads aloud and it is no secret.
 * @param {string} text
 * @param {{secret?: boolean}} [options]
 */
export function announce(text, { secret = false } = {}) {
  post(spoken, text, secret ? "secret" : "");
  if (!secret && preferences().readAloud) speak(text);
}

/**
 * Show a short message for a few seconds. It is never read aloud: a refusal may quote a secret.
 * @param {string} text
 * @param {{secret?: boolean}} [options]
 */
export function toast(text, { secret = false } = {}) {
  for (const line of [...toasts.children]) if (line.textContent === text) line.remove();
  if (toasts.children.length > 1) toasts.firstElementChild?.remove();
  post(toasts, text, secret ? "toast secret" : "toast");
}

/** Take down every message that is a secret, before the device changes hands. */
export function clearSecrets() {
  for (const region of [spoken, toasts]) region.querySelectorAll(".secret").forEach((line) => line.remove());
}
