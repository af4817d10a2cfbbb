import { t } from "../../lib/text.js";
import { roleName } from "./role.js";

/** @param {import("../../session/types.js").PastGame} game */
export const outcomeOf = ({ field }) =>
  field?.winner ? t("history.won", { team: roleName(field.winner) }) : t("history.abandoned");
