// Field's lesson, which gives one clue, guesses one card, and wins with two.
// Its words and key are its own, since the starter board may be on the table (F5).

import { sentences, t } from "../../lib/text.js";
import { Choices, examplesOf, LastPage, lessonOf, remarkOn, Scene } from "../../play/lesson/scene.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { GivenClue } from "./given-clue.js";
import { FieldGrid } from "./grid.js";
import { RoleShape } from "./role.js";

/** @typedef {import("../../play/lesson/scene.js").PageProps} PageProps */
/** @typedef {import("./role.js").Role} Role */

const WORDS = ["tiger", "ladder", "piano", "pillow", "cloud", "honey", "drum", "rocket", "carrot"];
/** @type {Role[]} */
const KEY = ["B", "stop", "A", "neutral", "B", "neutral", "A", "B", "A"];
const [TIGER, PIANO, DRUM, CARROT] = [0, 2, 6, 8];

const wordOf = examplesOf("field");

/** What each role means to Team A. */
const RULES = { A: "F9_own", neutral: "F9_neutral", B: "F9_opposing", stop: "F9_stop" };

/** @param {(number | null)[]} cards */
const revealing = (cards) => KEY.map((role, card) => (cards.includes(card) ? role : null));

/** @param {PageProps} props */
function Captain({ steps }) {
  const [tried, onTry] = useState("");
  return h(
    Scene,
    {
      steps,
      title: t("learn.captain"),
      text: t("learn.captain_text"),
      board: h(FieldGrid, {
        words: WORDS.map(wordOf),
        revealed: revealing([]),
        roles: KEY,
        chosen: [CARROT],
      }),
      remark: remarkOn(tried, "vegetable"),
      solved: tried === "vegetable",
    },
    h(Choices, { clues: ["carrots", "orange", "vegetable", "nine"], wordOf, suffix: " 1", tried, onTry }),
  );
}

/**
 * Guessing as in a game, except that a wrong card is turned back at the next try.
 * @param {PageProps & {name: string, clue: string, meant: number[], earlier: number[]}} props
 */
function Guessing({ steps, name, clue, meant, earlier }) {
  const [pointed, setPointed] = useState(/** @type {number | null} */ (null));
  const [slip, setSlip] = useState(/** @type {number | null} */ (null));
  const [found, setFound] = useState(/** @type {number[]} */ ([]));
  const solved = found.length === meant.length;

  /** @param {number} card */
  function point(card) {
    setPointed(card === pointed ? null : card);
    setSlip(null);
  }

  function reveal() {
    if (pointed !== null && meant.includes(pointed)) setFound([...found, pointed]);
    else setSlip(pointed);
    setPointed(null);
  }

  /** @returns {import("../../play/lesson/scene.js").Remark | undefined} */
  function remark() {
    if (slip === null)
      return found.length
        ? { text: t(solved ? `learn.${name}_done` : "learn.guess_more"), tone: "good" }
        : undefined;
    const rule = t(KEY[slip] === "A" ? "learn.guess_lucky" : `rules.${RULES[KEY[slip]]}`);
    return { text: sentences(rule, t("learn.guess_again")), tone: "warning" };
  }

  const board = [
    h(GivenClue, { team: "A", word: wordOf(clue), number: meant.length }),
    h(FieldGrid, {
      words: WORDS.map(wordOf),
      revealed: revealing([...earlier, ...found, slip]),
      chosen: pointed === null ? [] : [pointed],
      onPick: solved ? undefined : point,
    }),
  ];
  return h(
    Scene,
    { steps, title: t(`learn.${name}`), text: t(`learn.${name}_text`), board, remark: remark(), solved },
    h(
      Button,
      { kind: "sunny", icon: "point", disabled: pointed === null, onClick: reveal },
      pointed === null ? t("field.point_first") : t("field.reveal", { word: wordOf(WORDS[pointed]) }),
    ),
  );
}

/** @param {PageProps} props */
const OneCard = ({ steps }) =>
  h(Guessing, { steps, name: "guess", clue: "vegetable", meant: [CARROT], earlier: [] });

/** @param {PageProps} props */
const TwoCards = ({ steps }) =>
  h(Guessing, { steps, name: "two", clue: "music", meant: [PIANO, DRUM], earlier: [CARROT, TIGER] });

/** @param {PageProps} props */
function Ready({ steps }) {
  const roles = /** @type {const} */ (["A", "neutral", "B", "stop"]).map((role) => ({
    picture: h("span", { class: `role-tag role-${role}` }, h(RoleShape, { role })),
    text: t(`rules.${RULES[role]}`),
  }));
  const broad = { picture: h(Icon, { name: "idea" }), text: t("learn.tip_broad") };
  return h(LastPage, { steps, game: "field", tips: [...roles, broad] });
}

export const FieldLesson = lessonOf([Captain, OneCard, TwoCards, Ready]);
