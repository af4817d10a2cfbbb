import { t } from "../lib/text.js";
import { h } from "../vendor/preact.js";
import { toast } from "./announce.js";
import { Button } from "./button.js";

/**
 * A plain-HTTP page has no clipboard API, but may still copy what is selected.
 * @param {string} text
 * @param {HTMLElement} button
 */
function copyBySelecting(text, button) {
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.className = "visually-hidden";
  // Beside the button, because everything outside an open dialog is inert.
  button.after(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  button.focus();
  return copied;
}

/**
 * Copies `text`, which should also be on show for a browser that refuses.
 * @param {import("./button.js").ButtonProps & {text: string}} props
 */
export function CopyButton({ text, ...button }) {
  /** @param {MouseEvent} event */
  async function copy(event) {
    const copied =
      copyBySelecting(text, /** @type {HTMLElement} */ (event.currentTarget)) ||
      (await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      ));
    toast(t(copied ? "page.copied" : "page.not_copied"));
  }
  return h(Button, { icon: "copy", ...button, onClick: copy });
}

/**
 * Opens the phone's own sharing sheet, where there is one.
 * @param {{data: ShareData, size?: "small"}} props
 */
export function ShareButton({ data, size }) {
  // Closing the sheet without sharing counts as an error.
  const share = () => navigator.share(data).catch(() => {});
  return "share" in navigator ? h(Button, { icon: "share", size, onClick: share }, t("page.share")) : null;
}
