import { closeOnBack } from "../lib/navigation.js";
import { t } from "../lib/text.js";
import { useId, useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Button } from "./button.js";
import { classes } from "./classes.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * A modal dialog (a sheet, on a phone), open for as long as it is rendered. Back closes it, as Escape does.
 * @param {{title: string, onClose: () => void, wide?: boolean, paged?: boolean, actions?: Children,
 *   children?: Children}} props A `paged` one holds a Stepper.
 */
export function Dialog({ title, onClose, wide, paged, actions, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing before removal is what hands the focus back to the opener.
    return () => dialog?.close();
  }, []);

  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);

  return h(
    "dialog",
    {
      ref: element,
      tabIndex: -1,
      class: classes("dialog", wide && "wide", paged && "paged"),
      "aria-labelledby": titleId,
      onClose: (event) => event.currentTarget.isConnected && onClose(),
      onPointerDown: (event) => (pressedBackdrop.current = event.target === element.current),
      onClick: (event) => pressedBackdrop.current && event.target === element.current && onClose(),
    },
    h(
      "div",
      { class: "dialog-body stack" },
      h(
        "div",
        { class: "dialog-head" },
        h("h2", { id: titleId }, title),
        h(Button, { kind: "quiet", icon: "close", label: t("ui.close"), onClick: onClose }),
      ),
      children,
      actions && h("div", { class: "dialog-actions row" }, actions),
    ),
  );
}

/**
 * Asks before a step that cannot be undone. It closes on either answer.
 * @param {{title: string, confirm: string, danger?: boolean, onConfirm: () => unknown, onClose: () => void,
 *   children?: Children}} props
 */
export function Confirm({ title, confirm, danger, onConfirm, onClose, children }) {
  const agree = () => {
    onClose();
    onConfirm();
  };
  const actions = [
    h(Button, { onClick: onClose }, t("ui.cancel")),
    h(Button, { kind: danger ? "danger" : "primary", onClick: agree }, confirm),
  ];
  return h(Dialog, { title, onClose, actions }, children);
}
