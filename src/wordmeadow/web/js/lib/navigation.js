/**
 * Go to a route, such as `room/KEY`. With `replace`, the Back button skips the present one.
 * @param {string} route
 * @param {{replace?: boolean}} [options]
 */
export function go(route, { replace = false } = {}) {
  if (replace) location.replace(`#/${route}`);
  else location.assign(`#/${route}`);
}
