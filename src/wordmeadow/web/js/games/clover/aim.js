// Which part of a card, a slot or a leaf a tap landed on. Edges are numbered as drawn: clockwise from the top.

import { FOUR } from "./cards.js";

/** How far the middle of a card reaches from its centre, as a share of its width. */
const MIDDLE = 0.2;

/**
 * How far towards each edge of its element a tap was, from the centre. A key press has no place.
 * @param {MouseEvent} tap
 */
function leanings({ currentTarget, clientX, clientY, detail }) {
  if (!detail) return null;
  const { x, y, width, height } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
  const [right, down] = [(clientX - x) / width - 0.5, (clientY - y) / height - 0.5];
  return [-down, right, down, -right];
}

/**
 * `edges`, the nearest to a tap first.
 * @type {(tap: MouseEvent, edges: number[]) => number[]}
 */
export function byNearness(tap, edges) {
  const towards = leanings(tap);
  return towards ? [...edges].sort((a, b) => towards[b] - towards[a]) : edges;
}

/**
 * The edge of a card that was tapped, or null for its middle.
 * @param {MouseEvent} tap
 */
export function edgeAt(tap) {
  const [edge] = byNearness(tap, FOUR);
  return (leanings(tap)?.[edge] ?? 0) > MIDDLE ? edge : null;
}
