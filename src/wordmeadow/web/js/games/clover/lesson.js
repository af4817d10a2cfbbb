// Clover's lesson: write one clue, place one card with help, and find the last one alone.

import { t } from "../../lib/text.js";
import { Choices, examplesOf, LastPage, lessonOf, remarkOn, Scene } from "../../play/lesson/scene.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { CloverBoard } from "./board.js";
import { AS_DEALT, moved } from "./cards.js";

/** @typedef {import("../../play/lesson/scene.js").PageProps} PageProps */
/** @typedef {import("./cards.js").Position} Position */

/** The first four belong in the slot of the same number, as written. The fifth is the decoy. */
const CARDS = [
  ["bread", "piano", "ladder", "winter"],
  ["morning", "bee", "pencil", "tiger"],
  ["window", "sweet", "sand", "rocket"],
  ["mirror", "drum", "sea", "carrot"],
  ["train", "jar", "sock", "wheel"],
];
const CLUES = ["breakfast", "honey", "beach", "snowman"];
const [BREAD, SWEET, DECOY] = [0, 2, 4];

const wordOf = examplesOf("clover");
const puzzle = () => ({ cards: CARDS.map((card) => card.map(wordOf)), clues: CLUES.map(wordOf) });

/** @type {(rotation: number) => Position} */
const loose = (rotation) => ({ slot: null, rotation });

/** @type {(positions: Position[], card: number) => boolean} */
const isRight = (positions, card) => positions[card].slot === card && positions[card].rotation === 0;

/** @param {PageProps} props */
function Link({ steps }) {
  const [tried, onTry] = useState("");
  const [best, ...others] = CLUES;
  const solved = tried === best;
  const clues = [tried ? wordOf(tried) : "?", ...others.map(wordOf)];
  const board = h(CloverBoard, { cards: puzzle().cards.slice(0, DECOY), clues, positions: AS_DEALT, lit: 0 });
  return h(
    Scene,
    {
      steps,
      title: t("learn.link"),
      text: t("learn.link_text"),
      board,
      solved,
      remark: remarkOn(tried, best),
    },
    h(Choices, { clues: ["sunrise", "breadtime", best, "Grandad"], wordOf, tried, onTry }),
  );
}

/**
 * A board on which only the `free` cards move.
 * @param {{positions: Position[], onChange: (positions: Position[]) => void, free: number[],
 *   lit?: number}} props
 */
function Practice({ positions, onChange, free, lit }) {
  return h(CloverBoard, {
    ...puzzle(),
    positions,
    lit,
    compact: true,
    marks: CARDS.map((_, card) => (free.includes(card) ? undefined : "locked")),
    onMove: (card, to) => onChange(moved(positions, card, to)),
  });
}

/** @param {Position[]} positions */
function stageOf(positions) {
  if (isRight(positions, BREAD)) return "done";
  if (positions[BREAD].slot === BREAD) return "turn";
  return positions.some(({ slot }) => slot === BREAD) ? "other" : "pick";
}

/** @param {PageProps} props */
function Place({ steps }) {
  const [positions, onChange] = useState([loose(3), AS_DEALT[1], loose(2), AS_DEALT[3], loose(0)]);
  const stage = stageOf(positions);
  const tone = stage === "done" ? "good" : stage === "other" ? "warning" : "info";
  return h(
    Scene,
    {
      steps,
      title: t("learn.place"),
      text: t("learn.place_text"),
      board: h(Practice, { positions, onChange, free: [BREAD, SWEET, DECOY], lit: 0 }),
      remark: { text: t(`learn.place_${stage}`), tone },
      solved: stage === "done",
    },
    h("p", { class: "hint keys" }, t("clover.keys")),
  );
}

/**
 * Scored as in a game: two attempts, then the answer (C17–C20).
 * @param {PageProps} props
 */
function Decoy({ steps }) {
  const [positions, onChange] = useState([AS_DEALT[0], AS_DEALT[1], loose(2), AS_DEALT[3], loose(0)]);
  const [stage, setStage] = useState("pick");
  const over = stage !== "pick" && stage !== "again";

  function check() {
    const first = stage === "pick";
    if (isRight(positions, SWEET)) return setStage(first ? "first" : "second");
    setStage(first ? "again" : "missed");
    if (first)
      onChange(positions.map((now, card) => (card === SWEET || card === DECOY ? loose(now.rotation) : now)));
  }

  const board = over
    ? h(CloverBoard, {
        ...puzzle(),
        positions: [...AS_DEALT, loose(0)],
        compact: true,
        marks: ["right", "right", stage === "missed" ? undefined : "right", "right", "decoy"],
      })
    : h(Practice, { positions, onChange, free: [SWEET, DECOY] });
  const tone = stage === "pick" ? "info" : stage === "first" || stage === "second" ? "good" : "warning";
  const disabled = over || !positions.some(({ slot }) => slot === SWEET);
  return h(
    Scene,
    {
      steps,
      title: t("learn.decoy"),
      text: t("learn.decoy_text"),
      board,
      remark: { text: t(`learn.decoy_${stage}`), tone },
      solved: over,
    },
    h(Button, { kind: "sunny", icon: "check", disabled, onClick: check }, t("clover.check")),
  );
}

const TIPS = /** @type {const} */ ([
  ["link", "shared"],
  ["idea", "awkward"],
  ["leaf", "sides"],
  ["people", "listen"],
]);

/** @param {PageProps} props */
const Ready = ({ steps }) =>
  h(LastPage, {
    steps,
    game: "clover",
    tips: TIPS.map(([name, tip]) => ({ picture: h(Icon, { name }), text: t(`learn.tip_${tip}`) })),
  });

export const CloverLesson = lessonOf([Link, Place, Decoy, Ready]);
