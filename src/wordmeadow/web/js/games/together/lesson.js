// The lesson of Field together, on nine cards: a clue from your key, and two guesses against theirs.

import { t } from "../../lib/text.js";
import { Choices, examplesOf, LastPage, lessonOf, Scene } from "../../play/lesson/scene.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { GivenClue } from "../field/given-clue.js";
import { TogetherGrid } from "./grid.js";
import { RoleTag } from "./role.js";

/** @typedef {import("../../play/lesson/scene.js").PageProps} PageProps */
/** @typedef {import("./sides.js").Role} Role */

/**
 * Each card, with its role on the learner's key and on their partner's.
 * @type {[string, Role, Role][]}
 */
const CARDS = [
  ["whale", "target", "neutral"],
  ["tent", "neutral", "stop"],
  ["onion", "stop", "target"],
  ["glove", "neutral", "neutral"],
  ["anchor", "target", "neutral"],
  ["penguin", "neutral", "target"],
  ["zebra", "stop", "stop"],
  ["violin", "neutral", "neutral"],
  ["mirror", "neutral", "neutral"],
];
const [WHALE, ONION, ANCHOR, PENGUIN] = [0, 2, 4, 5];

const wordOf = examplesOf("together");
const field = () => ({
  words: CARDS.map(([name]) => wordOf(name)),
  me: /** @type {const} */ ("A"),
  sideKey: { side: /** @type {const} */ ("A"), roles: CARDS.map(([, own]) => own) },
});

/** @type {(mine: (number | null)[], theirs: number[]) => import("./sides.js").Guessed} */
const guessing = (mine, theirs) => ({
  A: CARDS.map(([, , role], card) => (mine.includes(card) ? role : null)),
  B: CARDS.map(([, role], card) => (theirs.includes(card) ? role : null)),
});

/** @param {PageProps} props */
function Giving({ steps }) {
  const [tried, onTry] = useState("");
  const solved = tried === "ocean";
  return h(
    Scene,
    {
      steps,
      title: t("together.lesson_give"),
      text: t("together.lesson_give_text"),
      board: h(TogetherGrid, { ...field(), guessed: guessing([], solved ? [WHALE, ANCHOR] : []) }),
      remark: tried
        ? { text: t(`together.lesson_after_${tried}`), tone: solved ? "good" : "warning" }
        : undefined,
      solved,
    },
    h(Choices, { clues: ["animal", "metal", "ocean", "whales"], wordOf, suffix: " 2", tried, onTry }),
  );
}

/**
 * Guessing as in a game, except that a wrong card is turned back at the next try.
 * @param {PageProps & {name: string, clue: string, meant: number, mine: number[], theirs: number[]}} props
 */
function Guessing({ steps, name, clue, meant, mine, theirs }) {
  const [{ card, revealed }, setTry] = useState({
    card: /** @type {number | null} */ (null),
    revealed: false,
  });
  const solved = revealed && card === meant;
  const pointing = card !== null && !revealed;

  /** @returns {import("../../play/lesson/scene.js").Remark | undefined} */
  function remark() {
    if (!revealed || card === null) return undefined;
    if (solved) return { text: t(`together.lesson_${name}_done`), tone: "good" };
    return { text: t(`together.lesson_wrong_${CARDS[card][2]}`), tone: "warning" };
  }

  const board = [
    h(GivenClue, { team: "B", word: wordOf(clue), number: 1 }),
    h(TogetherGrid, {
      ...field(),
      guessed: guessing(revealed ? [...mine, card] : mine, theirs),
      guessing: "A",
      chosen: pointing ? [card] : [],
      onPick: solved ? undefined : (picked) => setTry({ card: picked, revealed: false }),
    }),
  ];
  const [title, text] = [t(`together.lesson_${name}`), t(`together.lesson_${name}_text`)];
  return h(
    Scene,
    { steps, title, text, board, remark: remark(), solved },
    h(
      Button,
      { kind: "sunny", icon: "point", disabled: !pointing, onClick: () => setTry({ card, revealed: true }) },
      pointing ? t("field.reveal", { word: wordOf(CARDS[card][0]) }) : t("field.point_first"),
    ),
  );
}

/** @param {PageProps} props */
const TheirKey = ({ steps }) =>
  h(Guessing, { steps, name: "guess", clue: "tears", meant: ONION, mine: [], theirs: [WHALE, ANCHOR] });

/** @param {PageProps} props */
const OneWay = ({ steps }) =>
  h(Guessing, {
    steps,
    name: "tried",
    clue: "Antarctica",
    meant: PENGUIN,
    mine: [ONION],
    theirs: [WHALE, ANCHOR, PENGUIN],
  });

/** @param {PageProps} props */
function Ready({ steps }) {
  const roles = /** @type {const} */ (["target", "neutral", "stop"]).map((role) => ({
    picture: h(RoleTag, { role }, ""),
    text: t(`rules.F21_${role}`),
  }));
  const turns = { picture: h(Icon, { name: "clock" }), text: t("together.lesson_turns") };
  return h(LastPage, { steps, game: "together", tips: [turns, ...roles] });
}

export const TogetherLesson = lessonOf([Giving, TheirKey, OneWay, Ready]);
