// Routes and the Back button. While a sheet is open, an extra entry in the history stands for it.
//
// A sheet that closes by other means leaves its entry there, for the next sheet or route to take over.
// Removing it would need `history.back()`, which is asynchronous and would race with whatever comes next.

/** @type {(() => void)[]} How to close each open sheet, the front one last. */
const sheets = [];

/** @returns {"sheet" | "under sheet" | undefined} */
const entry = () => history.state?.layer;
let previous = entry();

/**
 * Go to a route, such as `room/KEY`. With `replace`, the Back button skips the present one.
 * @param {string} route
 * @param {{replace?: boolean}} [options]
 */
export function go(route, { replace = false } = {}) {
  if (location.hash === `#/${route}`) return;
  if (replace || entry() === "sheet") location.replace(`#/${route}`);
  else location.assign(`#/${route}`);
}

/**
 * Make Back call `close` and stay on this route. Call the result once the sheet has gone.
 * @param {() => void} close
 */
export function closeOnBack(close) {
  sheets.push(close);
  addSheetEntry();
  return () => void sheets.splice(sheets.indexOf(close), 1);
}

function addSheetEntry() {
  if (entry() === "sheet") return;
  history.replaceState({ layer: "under sheet" }, "");
  history.pushState({ layer: "sheet" }, "");
  previous = "sheet";
}

addEventListener("popstate", () => {
  const wentBack = previous === "sheet" && entry() === "under sheet";
  previous = entry();
  if (!wentBack) return;
  const close = sheets.at(-1);
  // With no sheet open, Back was meant for the route.
  if (!close) return history.back();
  close();
  // Closing one sheet may leave another, or lead back to it.
  setTimeout(() => sheets.length > 0 && addSheetEntry());
});
