// The field with whatever this viewer may do at it. One grid serves every phase, so cards turn over in place.

import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { Petals } from "../../play/petals.js";
import { actorsAmong, handsOn, holds, soleSeat, useActor } from "../../play/seats.js";
import { Status } from "../../play/status.js";
import { TextForm } from "../../play/text-form.js";
import { Turn } from "../../play/turn.js";
import { UnknownWords } from "../../play/unknown-words.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { CaptainTools, ChallengeVote, HoldForKey } from "./captain.js";
import { ClueForm } from "./clue-form.js";
import { toggled, useClueNote } from "./clue-note.js";
import { FieldGrid, describeCard } from "./grid.js";
import { Guess } from "./guess.js";
import { LatestTurns } from "./latest-turns.js";
import { useNarration } from "./narration.js";
import { ClueBanner, Race } from "./race.js";
import { RecordTable } from "./record.js";
import { fieldStatus } from "./status.js";
import { Teams } from "./teams.js";
import { useTurnState } from "./turn-state.js";
import { currentTurn, teamOf } from "./turns.js";

/** @param {import("./screen.js").Step & {children?: import("preact").ComponentChildren}} props */
export function Table({ children, ...step }) {
  const { session, view, privacy } = step;
  const { team } = currentTurn(view);
  const { captain } = view.teams[team];
  const { actor: guesser, picker } = useActor(session, view.phase === "guessing" ? view.awaited : []);
  const [pointed, setPointed] = useTurnState(view.turn, /** @type {number[]} */ ([]));
  const [dictating, setDictating] = useTurnState(view.turn, false);
  const [note, write] = useClueNote(session, captain, dictating);
  const [peeking, setPeeking] = useState(false);
  useNarration(session, view);

  // On a shared device, the key shows in any form only while its button is held.
  const key = privacy.borrowed && !peeking ? null : session.you.key;
  const clueWanted = view.phase === "clue" && actorsAmong(session, [captain]).length > 0;
  const writing = clueWanted && (privacy.seat === captain || dictating);
  const pointer = privacy.borrowed ? undefined : guesser;

  /** @param {number} card */
  function point(card) {
    const lifted = pointed.includes(card);
    setPointed(lifted ? [] : [card]);
    play("pick");
    if (pointer) session.point(pointer, lifted ? null : card);
  }

  /** @param {number} card */
  function mean(card) {
    if (key?.[card] !== team) return;
    write({ meant: toggled(note.meant, card) });
    play("pick");
  }

  const grid = {
    words: view.words,
    revealed: view.revealed,
    roles: view.key ?? key,
    pointers: view.phase === "guessing" ? handsOn(session, view.words.length, soleSeat(session)) : [],
  };
  const name = session.nameOf(captain);
  const borrow = () => (holds(session, captain) ? privacy.passTo(captain) : setDictating(true));
  const myTeam = teamOf(view, soleSeat(session));

  return h(
    "div",
    { class: classes("play", writing && "field-writing", view.phase === "over" && "field-over") },
    h(
      Turn,
      { busy: writing || privacy.borrowed || view.phase === "challenge" },
      h(Status, fieldStatus(step)),
      h(
        "div",
        { class: "field-stage stack" },
        h(Race, { view }),
        h(ClueBanner, { view }),
        h(FieldGrid, {
          ...grid,
          over: view.phase === "over",
          chosen: pointer ? pointed : key ? note.meant : [],
          onPick: pointer ? point : writing && key && !privacy.borrowed ? mean : undefined,
        }),
      ),
      pointer && h(Guess, { ...step, seat: pointer, card: pointed[0] }),
      privacy.borrowed && h(HoldForKey, { peeking, onPeek: setPeeking, onDone: privacy.finish }),
      h(ChallengeVote, step),
      writing && h(ClueForm, { ...step, seat: captain, note, onWrite: write, key: view.turn }),
      clueWanted &&
        !writing &&
        !privacy.seat &&
        h(
          "div",
          { class: "actions" },
          h(Button, { kind: "primary", icon: "edit", onClick: borrow }, t("field.clue_from", { name })),
        ),
      pointer && picker,
      h(CaptainTools, step),
    ),
    h(
      "div",
      { class: "play-side stack" },
      view.phase === "over" && children,
      h(UnknownWords, { session }),
      h(Teams, step),
      session.you.screen || session.tableOnly
        ? h(LatestTurns, { view })
        : view.record.length > 0 && h("div", { class: "panel" }, h(RecordTable, { view })),
      h(
        "div",
        { class: "actions" },
        h(TextForm, { lines: view.words.map((_, card) => describeCard(grid, card)) }),
      ),
      view.phase !== "over" && children,
    ),
    view.winner && (myTeam ?? view.winner) === view.winner && h(Petals, null),
  );
}
