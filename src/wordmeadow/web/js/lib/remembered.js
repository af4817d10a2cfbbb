// Small things that this device remembers between visits. Storage may be blocked, and nothing depends on it.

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
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`wordmeadow.${name}`, value);
  } catch {
    // It is asked for again next time.
  }
}
