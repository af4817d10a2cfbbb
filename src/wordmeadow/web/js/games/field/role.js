import { t } from "../../lib/text.js";
import { h } from "../../vendor/preact.js";

/** @typedef {"A" | "B"} Team */
/** @typedef {Team | "neutral" | "stop"} Role */

/** A poppy, a cornflower, a tuft of grass and a stop sign: colour is never the only clue (B1). */
const SHAPES = {
  A: "M7 7a5 5 0 1 1 10 0 5 5 0 1 1 0 10 5 5 0 1 1-10 0A5 5 0 1 1 7 7zm5 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  B: "M12 0q2.5 9.5 12 12-9.5 2.5-12 12Q9.5 14.5 0 12 9.5 9.5 12 0z",
  neutral: "M7 21Q7 13 1 8q7 2 9 9-1-8 3-15-.5 8 1.5 15Q17 11 23 10q-5 4-6 11z",
  stop: "M8 2h8l6 6v8l-6 6H8l-6-6V8zM9 7 7 9l3 3-3 3 2 2 3-3 3 3 2-2-3-3 3-3-2-2-3 3z",
};

/** @param {{role: Role}} props */
export const RoleShape = ({ role }) => h(Shape, { path: SHAPES[role] });

/** @param {{path: string}} props */
export function Shape({ path }) {
  return h(
    "svg",
    { class: "role-shape", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: path, "fill-rule": "evenodd" }),
  );
}

/** @param {Role} role */
export const roleName = (role) => t(`field.role_${role}`);

/**
 * A role's shape and name, in its colour.
 * @param {{role: Role}} props
 */
export function RoleTag({ role }) {
  return h("span", { class: `role-tag role-${role}` }, h(RoleShape, { role }), roleName(role));
}

/**
 * The daily field has only one team, which needs no name.
 * @param {import("../../session/protocol.js").FieldView} view
 */
export const isAlone = (view) => view.key?.includes("B") === false;
