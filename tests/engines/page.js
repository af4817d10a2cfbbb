// Runs in the page under test, in any of the engines. tab.py calls these.

window.probe = (() => {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`Blocked: ${event.blockedURI}`));
  console.error = (...parts) => errors.push(parts.join(" "));

  const wordsOf = (element) => `${element.getAttribute("aria-label") ?? ""}\n${element.textContent}`;
  const all = (selector, pattern) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.getClientRects().length && new RegExp(pattern, "m").test(wordsOf(each)),
    );

  let last = "";

  return {
    errors: () => errors,
    selectAll: () => document.activeElement.select() ?? null,
    texts: (selector, pattern) => all(selector, pattern).map((each) => each.textContent),
    boxes: (selector) => all(selector, "").map((each) => each.getBoundingClientRect().toJSON()),
    window: () => ({ width: innerWidth, height: innerHeight, scrolls: document.documentElement.scrollWidth }),

    /** Where to click, once the control is enabled, at rest, and what a click there would hit. */
    spot(selector, pattern, index) {
      const control = all(selector, pattern)[index];
      if (!control || control.matches(":disabled, [aria-disabled=true]")) return null;
      if (document.querySelector("[data-settling]")) return null;
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2];
      const before = last;
      last = String(spot);
      if (control.contains(document.elementFromPoint(...spot))) return before === last ? spot : null;
      control.scrollIntoView({ block: "center" });
      return null;
    },

    /** Each word's size in pixels, and whether it is drawn inside its box. */
    words: (selector) =>
      all(`${selector} .word > span`, "\\S").map((word) => {
        const [ink, box] = [word, word.parentElement].map((each) => each.getBoundingClientRect());
        return {
          text: word.textContent,
          pixels: parseFloat(getComputedStyle(word).fontSize),
          fits: ink.width <= box.width + 0.5 && ink.height <= box.height + 1,
        };
      }),
  };
})();
