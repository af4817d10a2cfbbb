import { call, server } from "../../lib/api.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { CopyButton, ShareButton } from "../../ui/copy.js";
import { Trouble } from "../../ui/form.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";

/**
 * Makes a link at which a friend can solve one puzzle of a past game. Its answer stays on the server.
 * @param {{room: string, game: number, puzzle: number}} props
 */
export function PuzzleLink({ room, game, puzzle }) {
  const [name, setName] = useState("");
  const { run, busy, problem } = useTask();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => box.current?.querySelector("button")?.focus(), [name]);
  const make = () =>
    run(async () => {
      const made = await call("POST", `api/rooms/${room}/puzzles`, { game, puzzle });
      setName(made.puzzle);
    });

  if (!name) {
    return h(
      Fragment,
      null,
      h(Button, { size: "small", icon: "link", disabled: busy, onClick: make }, t("history.share")),
      h(Trouble, { text: problem }),
    );
  }
  return h("div", { ref: box }, h(LinkToSend, { name, hint: t("history.link") }));
}

/**
 * The address leads through a page of the server's, so that a messenger can show a card for it.
 * @param {{name: string, hint: string}} props
 */
export function LinkToSend({ name, hint }) {
  const url = `${server.address}puzzle/${name}`;
  return h(
    "div",
    { class: "well stack puzzle-link" },
    h("p", { class: "hint" }, hint),
    h("code", { dir: "ltr" }, url),
    server.reach !== "anyone" && h("p", { class: "hint" }, t(`room.reach_${server.reach}`)),
    h(
      "div",
      { class: "button-grid" },
      h(CopyButton, { size: "small", text: url }, t("room.copy_link")),
      h(ShareButton, { size: "small", data: { url } }),
    ),
  );
}
