import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("./screen.js").Step} Step */

const usualQuestion = () => ({ title: t("field.stop_title"), text: t("field.stop_text") });

/**
 * Revealing is a second step, away from the cards, so that a slip of the thumb never loses the game.
 * @param {{session: Step["session"], view: Pick<Step["view"], "turn" | "words" | "may_stop">, seat: string,
 *   card: number | undefined, question?: {title: string, text: string} | null}} props
 *   `question` is asked before the turn is ended. With null, nothing is.
 */
export function Guess({ session, view, seat, card, question = usualQuestion() }) {
  const [stopping, setStopping] = useState(false);
  const [sentIn, setSentIn] = useState(-1);
  const pointing = card !== undefined;

  const stop = () => session.act({ type: "stop" }, { seat });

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
    view.may_stop && h(Button, { onClick: question ? () => setStopping(true) : stop }, t("field.stop")),
    stopping &&
      question &&
      h(
        Confirm,
        {
          title: question.title,
          confirm: t("field.stop_confirm"),
          onConfirm: stop,
          onClose: () => setStopping(false),
        },
        h("p", null, question.text),
      ),
  );
}
