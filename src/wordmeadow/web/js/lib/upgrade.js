// A page that stays open while its server is upgraded reloads itself, and so becomes the new version.

import { server } from "./api.js";

const KEY = "wordmeadow.reloaded";
/** While the nodes of a site are upgraded one by one, they disagree, and the page must not reload forever. */
const PAUSE_MS = 30_000;

function mayReload() {
  try {
    if (Date.now() - Number(sessionStorage.getItem(KEY)) < PAUSE_MS) return false;
    sessionStorage.setItem(KEY, String(Date.now()));
  } catch {
    // Storage is blocked. A page that reloads too often is better than one that stays broken.
  }
  return true;
}

/** Ask after anything that an upgrade would explain: a lost socket, or a file that is gone. */
export async function reloadIfUpgraded() {
  const { build } = await fetch("assets/version")
    .then((response) => response.json())
    .catch(() => server);
  if (build && build !== server.build && mayReload()) location.reload();
}

/** A page with no socket hears of no restart, so it asks when it is taken up again or moves on. */
export function watchForUpgrades() {
  addEventListener("hashchange", reloadIfUpgraded);
  document.addEventListener("visibilitychange", () => document.hidden || reloadIfUpgraded());
}
