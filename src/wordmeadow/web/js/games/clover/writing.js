// A maker writes a clue for each side of their square (C6).

import { t } from "../../lib/text.js";
import { ClueInput } from "../../play/clue-input.js";
import { useRulings } from "../../play/judge.js";
import { Status } from "../../play/status.js";
import { TextForm } from "../../play/text-form.js";
import { Turn } from "../../play/turn.js";
import { Button } from "../../ui/button.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { CloverBoard } from "./board.js";
import { AS_DEALT, FOUR, pair, quarter } from "./cards.js";
import { describeBoard } from "./describe.js";
import { Pair } from "./pairs.js";

/**
 * @param {Omit<import("./screen.js").Step, "view"> & {view: {turn: number}, seat: string, hand: import("../../session/protocol.js").HandView,
 *   privacy: import("../../play/privacy.js").Privacy}} props
 */
export function Writing({ session, view, seat, hand, privacy, children }) {
  const clues = FOUR.map((at) => (session.note ?? hand.clues)[at] ?? "");
  const [side, setSide] = useState(0);
  const [tried, setTried] = useState(false);
  const [sending, setSending] = useState(false);
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { rulings, refuses, submit } = useRulings(session, seat, clues);

  /** @param {number} to */
  const goTo = (to) => form.current?.querySelectorAll("input")[to].focus();

  /** @type {(at: number, text: string) => void} */
  function write(at, text) {
    const next = clues.map((clue, each) => (each === at ? text : clue));
    session.keepNote(seat, next);
  }

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (sending) return;
    setTried(true);
    setSending(true);
    if (await submit({ type: "write", clues: [clues[0], clues[1], clues[2], clues[3]] }, goTo))
      privacy.finish();
    setSending(false);
  }

  const scene = { cards: hand.square, clues, positions: AS_DEALT };
  const inputs = FOUR.map((at) =>
    h(ClueInput, {
      label: h(Pair, { keywords: pair(hand.square, AS_DEALT, at) }),
      value: clues[at],
      ruling: rulings[at],
      refused: refuses(rulings[at]),
      missing: tried && !clues[at].trim(),
      locked: sending && !session.connected,
      onText: (text) => write(at, text),
      onFocus: () => setSide(at),
      onNext: at < 3 ? () => goTo(at + 1) : undefined,
    }),
  );

  return h(
    "div",
    { class: "play clover-writing" },
    h(
      Turn,
      { busy: true },
      h(Status, {
        title: t(view.turn > 0 ? "clover.write_again" : "clover.write"),
        hint: t("clover.write_hint"),
        yours: true,
      }),
      h(
        CloverBoard,
        { ...scene, facing: quarter(-side), lit: side, onFace: (facing) => goTo(quarter(-facing)) },
        h(TextForm, { lines: describeBoard(scene), iconOnly: true }),
      ),
      h(
        "form",
        { class: "clue-form panel stack", ref: form, onSubmit },
        inputs,
        h(Button, { kind: "primary", type: "submit", icon: "check", disabled: sending }, t("clover.done")),
      ),
      privacy.borrowed &&
        h(Button, { kind: "quiet", icon: "eyeOff", onClick: privacy.finish }, t("clover.hide")),
    ),
    h("div", { class: "play-side stack" }, children),
  );
}
