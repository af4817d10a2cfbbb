// What every part of the organiser's page is given.

import { Refusal } from "../../../lib/api.js";
import { whileBusy } from "../../../lib/busy.js";
import { useTask } from "../../../lib/task.js";
import { t } from "../../../lib/text.js";
import { toast } from "../../../ui/announce.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { Trouble } from "../../../ui/form.js";
import { h } from "../../../vendor/preact.js";
import { ask } from "../follow.js";

/** @typedef {import("../../../session/protocol.js").Overview} Overview */
/** @typedef {import("../../../session/protocol.js").AttendeeView} Attendee */
/** @typedef {import("../../../session/protocol.js").EventTableView} EventTable */
/**
 * @typedef {object} Desk
 * @property {Overview} overview
 * @property {(sheet: import("preact").FunctionComponent<SheetProps>) => void} open
 * @typedef {Desk & {onClose: () => void}} SheetProps
 */

/**
 * Ask something of the event from a plain button. A refusal is a toast.
 * @type {(overview: Overview, action: string, fields?: object) => Promise<void>}
 */
export async function order({ event }, action, fields) {
  try {
    await whileBusy(ask(event, action, fields));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message);
  }
}

/**
 * For a sheet: `finish` asks something of the event, and closes the sheet once that is done.
 * @param {Pick<SheetProps, "overview" | "onClose">} props
 */
export function useOrders({ overview, onClose }) {
  const task = useTask();
  /** @type {(action: string, fields?: object) => unknown} */
  const finish = (action, fields) => task.run(() => ask(overview.event, action, fields).then(onClose));
  return { ...task, finish };
}

/**
 * A sheet that asks before a step that cannot be undone. Its sentences are `event.NAME`, with
 * `_question` and `_warning`.
 * @param {string} name
 * @param {(overview: Overview) => Promise<unknown>} step
 */
export function graveSheet(name, step) {
  return (/** @type {SheetProps} */ { overview, onClose }) => {
    const { run, busy, problem } = useTask();
    const onClick = () => run(() => step(overview).then(onClose));
    const actions = [
      h(Button, { onClick: onClose }, t("ui.cancel")),
      h(Button, { kind: "danger", disabled: busy, onClick }, t(`event.${name}`)),
    ];
    return h(
      Dialog,
      { title: t(`event.${name}_question`), onClose, actions },
      h("p", null, t(`event.${name}_warning`)),
      h(Trouble, { text: problem }),
    );
  };
}

/** @type {(overview: Overview, table: number | null) => Attendee[]} */
export const peopleAt = ({ people }, table) => people.filter((person) => person.table === table);

/** @param {Overview} overview */
export const tablesPlaying = ({ tables }) => tables.filter(({ state }) => state === "playing").length;
