import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { toast } from "./announce.js";
import { Icon } from "./icon.js";

/**
 * Something that needs attention, with any answers to it as its children. It belongs in a `.banners`.
 * @param {{icon: import("./icon.js").IconName, text: string,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Banner({ icon, text, children }) {
  // An open sheet would hide it, from a screen reader too.
  useEffect(() => void (document.querySelector("dialog[open]") && toast(text)), [text]);
  return h(
    "div",
    { class: "banner" },
    h("p", { role: "alert" }, h(Icon, { name: icon }), h("span", null, text)),
    children && h("div", { class: "row" }, children),
  );
}
