import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/**
 * Revealing is a second step, away from the cards, so that a slip of the thumb never loses the game.
 * @param {import("./screen.js").Step & {seat: string, card: number | undefined}} props
 */
export function Guess({ session, view, seat, card }) {
  const [stopping, setStopping] = useState(false);
  const [sentIn, setSentIn] = useState(-1);
  const pointing = card !== undefined;

  async function reveal() {
    if (!pointing) return;
    setSentIn(view.turn);
    await session.act({ type: "reveal", card }, { seat });
    setSentIn(-1);
  }

  return h(
    "div",
    { class: "actions" },
    h(
      Button,
      { kind: "sunny", icon: "point", disabled: !pointing || sentIn === view.turn, onClick: reveal },
      pointing ? t("field.reveal", { word: view.words[card] }) : t("field.point_first"),
    ),
    view.may_stop && h(Button, { onClick: () => setStopping(true) }, t("field.stop")),
    stopping &&
      h(
        Confirm,
        {
          title: t("field.stop_title"),
          confirm: t("field.stop_confirm"),
          onConfirm: () => session.act({ type: "stop" }, { seat }),
          onClose: () => setStopping(false),
        },
        h("p", null, t("field.stop_text")),
      ),
  );
}
