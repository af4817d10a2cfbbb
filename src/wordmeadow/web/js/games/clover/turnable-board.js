import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { TextForm } from "../../play/text-form.js";
import { Button } from "../../ui/button.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { CloverBoard } from "./board.js";
import { quarter } from "./cards.js";
import { describeBoard } from "./describe.js";

/**
 * The board with its text form, turning at this viewer's wish. How it faces stays on this device.
 * @param {Omit<Parameters<typeof CloverBoard>[0], "facing" | "onFace">} props
 */
export function TurnableBoard(props) {
  const [facing, setFacing] = useState(0);
  /** @param {number} next */
  const onFace = (next) => {
    if (next !== facing) play("turn");
    setFacing(next);
  };
  return h(
    CloverBoard,
    { ...props, facing, onFace },
    h(TextForm, { lines: describeBoard(props), help: props.onMove && t("clover.keys"), iconOnly: true }),
    h(Button, {
      kind: "quiet",
      icon: "turnBoard",
      label: t("clover.turn_board"),
      onClick: () => onFace(quarter(facing + 1)),
    }),
  );
}
