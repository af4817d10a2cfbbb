import { t } from "../../lib/text.js";
import { h } from "../../vendor/preact.js";
import { RoleShape as FieldShape, Shape } from "../field/role.js";
import { sideName } from "./sides.js";

/** @typedef {import("./sides.js").Role} Role */

const SUNFLOWER =
  "M12 7.4Q7.1 3.5 12 0Q16.9 3.5 12 7.4zM15.3 8.7Q14.6 2.5 20.5 3.5Q21.5 9.4 15.3 8.7zM16.6 12Q20.5 7.1 24 12Q20.5 16.9 16.6 12zM15.3 15.3Q21.5 14.6 20.5 20.5Q14.6 21.5 15.3 15.3z" +
  "M12 16.6Q16.9 20.5 12 24Q7.1 20.5 12 16.6zM8.7 15.3Q9.4 21.5 3.5 20.5Q2.5 14.6 8.7 15.3zM7.4 12Q3.5 16.9 0 12Q3.5 7.1 7.4 12zM8.7 8.7Q2.5 9.4 3.5 3.5Q9.4 2.5 8.7 8.7z" +
  "M12 8.2a3.8 3.8 0 1 0 0 7.6 3.8 3.8 0 0 0 0-7.6z";

/**
 * A sunflower for a target. The other two roles look as they do in Field.
 * @param {{role: Role}} props
 */
export const RoleShape = ({ role }) =>
  role === "target" ? h(Shape, { path: SUNFLOWER }) : h(FieldShape, { role });

/** @param {Role} role */
export const roleName = (role) => t(`together.role_${role}`);

/** @param {{role: Role, children?: import("preact").ComponentChildren}} props `children` replace its name. */
export const RoleTag = ({ role, children }) =>
  h("span", { class: `role-tag role-${role}` }, h(RoleShape, { role }), children ?? roleName(role));

/** @param {{side: import("./sides.js").Side, short?: boolean}} props */
export const SideTag = ({ side, short }) =>
  h("span", { class: `role-tag role-${side}` }, h(FieldShape, { role: side }), short ? side : sideName(side));
