// One puzzle on a board of one's own. The cards' places stay on this device until they are checked.

import { useKept } from "../../../lib/kept.js";
import { t } from "../../../lib/text.js";
import { Status } from "../../../play/status.js";
import { Turn } from "../../../play/turn.js";
import { Button } from "../../../ui/button.js";
import { classes } from "../../../ui/classes.js";
import { h } from "../../../vendor/preact.js";
import { arrangementOf, moved } from "../cards.js";
import { useCheck } from "../check.js";
import { authorOf } from "../credit.js";
import { drawDraft, drawLayout } from "../marks.js";
import { useNarration } from "../narration.js";
import { Reveal } from "../reveal.js";
import { checkStatus, outcomeTitle, solvingAdvice, solvingTitle } from "../status.js";
import { TurnableBoard } from "../turnable-board.js";
import { useBoardChoice } from "./choice.js";
import { Readings } from "./readings.js";

/** @typedef {Parameters<typeof drawDraft>[1]} Lying */
/** @typedef {import("../../../session/protocol.js").PuzzleView} PuzzleView */

/**
 * The board at the start of an attempt: right cards stay, locked, and the others lie loose (C18).
 * @param {PuzzleView} puzzle
 * @returns {Lying}
 */
function freshDraft({ cards, attempts: [first] }) {
  const slots = [0, 1, 2, 3].map((slot) => (first?.right[slot] ? first.arrangement[slot][0] : null));
  const tried = new Map(first?.arrangement);
  return {
    slots,
    rotations: cards.map((_, card) => tried.get(card) ?? 0),
    locked: slots.flatMap((card, slot) => (card === null ? [] : [slot])),
  };
}

/**
 * @param {import("./screen.js").Step & {seat: string, board: import("../../../session/protocol.js").BoardView,
 *   onBack: () => void}} props
 */
export function OwnBoard({ session, view, seat, board, onBack, children }) {
  const { puzzle } = board;
  const afterwards = useBoardChoice(board, session.nameOf);
  const attempt = puzzle.attempts.length;
  const occasion = `${session.room.game} ${attempt}`;
  /** @type {ReturnType<typeof useKept<{occasion: string, draft: Lying}>>} */
  const [kept, keep] = useKept(`board.${session.key}.${seat}.${puzzle.number}`);
  const check = useCheck(puzzle);
  const draft = check || puzzle.layout ? null : kept?.occasion === occasion ? kept.draft : freshDraft(puzzle);
  const sent = session.unanswered.some(({ action }) => action.type === "try_puzzle");

  const drawing = check?.drawing ?? (draft ? drawDraft(puzzle, draft) : afterwards.drawing);
  const scene = { cards: puzzle.cards, clues: puzzle.clues, ...drawing };
  useNarration(scene, { stage: check ? "check" : draft ? attempt : "reveal", mover: null });
  const arrangement = arrangementOf(drawing.positions).filter((placement) => placement !== null);
  const maker = session.nameOf(authorOf(puzzle));

  function status() {
    if (check) return checkStatus({ session, puzzle }, check);
    if (!draft)
      return { title: attempt ? outcomeTitle(puzzle) : t("slow.yours"), hint: t("slow.reveal_hint") };
    const hint = drawing.marks.includes("repeat")
      ? t("clover.repeat")
      : draft.slots.includes(null)
        ? solvingAdvice(puzzle, draft, t("clover.how_to_move", { maker }))
        : t("clover.check_when_ready");
    return { title: solvingTitle(puzzle, "clover.solve", maker), hint };
  }

  /** @type {(card: number, to: import("../cards.js").Position) => void} */
  function onMove(card, to) {
    if (!draft) return;
    const positions = moved(drawing.positions, card, to);
    const slots = arrangementOf(positions).map((placement) => placement?.[0] ?? null);
    keep({ occasion, draft: { ...draft, slots, rotations: positions.map(({ rotation }) => rotation) } });
  }

  async function submit() {
    const action = { puzzle: puzzle.number, attempt, arrangement };
    if (!(await session.act({ type: "try_puzzle", ...action }, { seat }))) keep(null);
  }

  const revealed = !check && !draft;
  return h(
    "div",
    { class: classes("play", check && "checking") },
    h(
      Turn,
      { still: Boolean(check) },
      h(Status, status()),
      h(TurnableBoard, { ...scene, onMove: draft && !sent ? onMove : undefined, compact: revealed }),
      revealed && h(Reveal, { puzzle, scene: { ...scene, ...drawLayout(puzzle) } }),
      !check &&
        h(
          "div",
          { class: "actions" },
          h(
            Button,
            { kind: revealed ? "primary" : undefined, icon: "back", onClick: onBack },
            t(view.sent ? "page.back" : "slow.all_puzzles"),
          ),
          draft &&
            h(
              Button,
              { kind: "primary", icon: "check", disabled: arrangement.length < 4 || sent, onClick: submit },
              t("clover.check"),
            ),
        ),
    ),
    h(
      "div",
      { class: "play-side stack" },
      revealed &&
        view.sent &&
        attempt > 0 &&
        h(Button, { kind: "sunny", icon: "send", href: "#/send" }, t("slow.send_back")),
      revealed &&
        h(
          "div",
          { class: "panel stack" },
          afterwards.choice,
          h(Readings, { ...board, nameOf: session.nameOf }),
        ),
      children,
    ),
  );
}
