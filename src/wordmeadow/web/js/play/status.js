import { buzz, play } from "../lib/sound.js";
import { announce } from "../ui/announce.js";
import { classes } from "../ui/classes.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/**
 * What is happening, and whom the table waits for or what this player can do. It never holds a secret.
 * @param {{title: string, hint: string, yours?: boolean}} props `yours` when the table waits for this device.
 */
export function Status({ title, hint, yours = false }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const said = useRef("");

  useEffect(() => {
    announce(said.current === title ? hint : `${title} ${hint}`);
    said.current = title;
  }, [title, hint]);

  // The control that was in use has often gone with the last step; a keyboard starts again from here.
  useEffect(() => {
    if (document.activeElement?.matches("body, main")) heading.current?.focus({ preventScroll: true });
  }, [title]);

  useEffect(() => {
    if (!yours) return;
    play("yourTurn");
    buzz();
  }, [yours]);

  return h(
    "div",
    { class: classes("status", yours && "yours") },
    h("h1", { ref: heading, tabIndex: -1 }, title),
    h("p", null, hint),
  );
}
