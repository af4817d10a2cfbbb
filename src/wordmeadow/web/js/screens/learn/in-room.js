// The ways to the rules and the lessons from inside a room. They open as sheets, which the deal closes.

import { t } from "../../lib/text.js";
import { playing } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { lazySheet } from "../../ui/lazy.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { isKnown, noteKnown } from "./experience.js";

/** @typedef {import("../../session/roles.js").SheetProps} SheetProps */
/** @typedef {import("../../session/types.js").Session} Session */

const Rules = lazySheet("room.rules", async () => (await import("./rules.js")).RulesSheet, "learn");
export const Lesson = lazySheet(
  "learn.take",
  async () => (await import("./lesson.js")).LessonSheet,
  "walk",
  "learn",
);

/** @param {Session} session */
const kindOf = ({ kind, nextKind }) => kind ?? nextKind;

/** @param {SheetProps} props */
export function RoomRules({ session, open, onClose }) {
  return h(Rules, {
    kind: kindOf(session),
    session,
    onLesson: () => open(RoomLesson),
    onClose,
  });
}

/** @param {SheetProps} props */
function RoomLesson({ session, onClose }) {
  // The host may switch games in the middle of someone's lesson.
  const [kind] = useState(kindOf(session));
  return h(Lesson, { kind, onClose });
}

/**
 * Whoever has had a seat in a game is not new to it.
 * @param {Session} session
 */
export function useExperience(session) {
  const game = playing(session).some((seat) => session.you.seats.includes(seat)) && kindOf(session).name;
  useEffect(() => void (game && noteKnown(game)), [game]);
}

/** @param {import("../../session/roles.js").RoomProps} props */
export function LessonOffer({ session, open }) {
  const game = kindOf(session).name;
  const [, setAnswered] = useState("");
  if (isKnown(game)) return null;

  /** @param {boolean} wanted */
  function answer(wanted) {
    // The offer is about to go, and would take a keyboard's place with it.
    document.querySelector("main")?.focus({ preventScroll: true });
    noteKnown(game);
    setAnswered(game);
    if (wanted) open(RoomLesson);
  }

  return h(
    "div",
    { class: "panel stack lesson-offer" },
    h("p", null, h("b", null, t("learn.offer", { game: t(`page.${game}`) })), " ", t("learn.offer_hint")),
    h(
      "div",
      { class: "button-grid" },
      h(Button, { kind: "sunny", size: "small", onClick: () => answer(true) }, t("learn.take")),
      h(Button, { size: "small", onClick: () => answer(false) }, t("learn.decline")),
    ),
  );
}
