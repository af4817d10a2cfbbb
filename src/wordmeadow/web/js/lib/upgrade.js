// A page that stays open while its server is upgraded reloads itself, and so becomes the new version.

import { call, server } from "./api.js";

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
  const { build } = await call("GET", "assets/version").catch(() => server);
  if (build !== server.build && mayReload()) location.reload();
}
