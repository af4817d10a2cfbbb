import { prefersStillness } from "../lib/preferences.js";
import { h } from "../vendor/preact.js";

/** Multiples of these two never bunch up, so the petals scatter evenly with no randomness. */
const [ACROSS, LAG] = [0.7549, 0.5698];

/** A shower of petals, once, for a win. */
export function Petals() {
  if (prefersStillness()) return null;
  const petals = Array.from({ length: 36 }, (_, index) =>
    h("i", { style: { "--across": (index * ACROSS) % 1, "--lag": (index * LAG) % 1 } }),
  );
  return h("div", { class: "petals", "aria-hidden": true }, petals);
}
