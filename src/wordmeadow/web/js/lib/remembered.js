// What this device remembers between visits. Storage may be blocked or full, and the page works without it.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`wordmeadow.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value An empty one is forgotten.
 * @returns {boolean} Whether it was stored.
 */
export function remember(name, value) {
  try {
    if (value) localStorage.setItem(`wordmeadow.${name}`, value);
    else localStorage.removeItem(`wordmeadow.${name}`);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} prefix */
export function namesStarting(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`wordmeadow.${prefix}`));
    return keys.map((key) => key.slice("wordmeadow.".length));
  } catch {
    return [];
  }
}

/**
 * What was remembered as JSON, or null.
 * @param {string} name
 * @returns {unknown}
 */
export function recallJson(name) {
  try {
    return JSON.parse(recall(name));
  } catch {
    return null;
  }
}
