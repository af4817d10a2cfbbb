// What both games offer at every step: undo, the judge, and a fresh start.

import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { Trouble } from "../../ui/form.js";
import { Waiting } from "../../ui/lazy.js";
import { useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { Judge } from "./judge.js";

/** @typedef {import("./keeping.js").Table<{steps: unknown[]}, unknown>} Table */

/**
 * @param {{table: Table, over: boolean, dispute: import("./judge.js").Dispute,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Tools({ table, over, dispute, children }) {
  const [judging, setJudging] = useState(false);
  const undoable = Boolean(table.game?.steps.length);
  return h(
    Fragment,
    null,
    h(
      "div",
      { class: "actions" },
      h(
        Button,
        { size: "small", icon: "turnLeft", disabled: !undoable, onClick: table.undo },
        t("companion.undo"),
      ),
      !over &&
        h(Button, { size: "small", icon: "book", onClick: () => setJudging(true) }, t("companion.judge")),
      children,
      !over && h(GiveUp, { table }),
    ),
    judging && h(Judge, { ...dispute, onClose: () => setJudging(false) }),
  );
}

/**
 * A small button that asks before it acts. Its three sentences share the key `name`.
 * @param {{name: string, icon: import("../../ui/icon.js").IconName, onConfirm: () => unknown,
 *   details?: import("../../lib/text.js").Details}} props
 */
export function Asking({ name, icon, details, onConfirm }) {
  const [asking, setAsking] = useState(false);
  const [label, title, text] = ["", "_title", "_text"].map((part) => t(`companion.${name}${part}`, details));
  return h(
    Fragment,
    null,
    h(Button, { size: "small", icon, onClick: () => setAsking(true) }, label),
    asking &&
      h(Confirm, { title, confirm: label, onConfirm, onClose: () => setAsking(false) }, h("p", null, text)),
  );
}

/** @param {{table: Table}} props */
const GiveUp = ({ table }) => h(Asking, { name: "give_up", icon: "trash", onConfirm: table.clear });

/**
 * The way back from the set-up to the game that was last ended or given up.
 * @param {{table: Pick<Table, "last" | "resumeLast">, onBack?: () => void}} props
 */
export function LastGame({ table, onBack }) {
  if (!table.last) return null;
  const onClick = () => {
    onBack?.();
    table.resumeLast();
  };
  return h(
    "div",
    { class: "actions" },
    h(Button, { size: "small", icon: "turnLeft", onClick }, t("companion.last_game")),
  );
}

/**
 * A kept game that the server has not yet replayed.
 * @param {{table: Table}} props
 */
export function Resuming({ table }) {
  if (!table.problem) return h(Waiting, { text: t("page.loading") });
  return h(
    "div",
    { class: "panel stack notice-card" },
    h("h1", null, t("companion.kept")),
    h(Trouble, { text: table.problem }),
    h(Button, { kind: "primary", onClick: () => table.play(table.game ?? {}) }, t("page.try_again")),
    h(GiveUp, { table }),
  );
}
