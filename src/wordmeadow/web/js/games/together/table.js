// The field with whatever this viewer may do at it. One grid serves every phase, so cards turn over in place.

import { play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { Petals } from "../../play/petals.js";
import { actorsAmong, handsOn, soleSeat, useActor } from "../../play/seats.js";
import { Status } from "../../play/status.js";
import { TextForm } from "../../play/text-form.js";
import { Turn } from "../../play/turn.js";
import { UnknownWords } from "../../play/unknown-words.js";
import { classes } from "../../ui/classes.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { HoldForKey } from "../field/captain.js";
import { ClueForm } from "../field/clue-form.js";
import { toggled, useClueNote } from "../field/clue-note.js";
import { usePointingNarration } from "../field/narration.js";
import { useTurnState } from "../field/turn-state.js";
import { other } from "../field/turns.js";
import { Guessing, LetBegin, PassTheDevice } from "./controls.js";
import { OfferButton } from "./ending-early.js";
import { describeCard, TogetherGrid } from "./grid.js";
import { useNarration } from "./narration.js";
import { Standing } from "./outcome.js";
import { Sides } from "./players.js";
import { ClueBanner, Progress } from "./progress.js";
import { RecordTable } from "./record.js";
import { sideOf } from "./sides.js";
import { togetherStatus } from "./status.js";

/** @param {import("./screen.js").Step & {children?: import("preact").ComponentChildren}} props */
export function Table({ children, ...step }) {
  const { session, view, privacy } = step;
  const { phase, words } = view;
  const guessers = (phase === "guessing" || phase === "last_chance") && !privacy.borrowed ? view.awaited : [];
  const { actor: guesser, picker } = useActor(session, guessers);
  const [pointed, setPointed] = useTurnState(`${view.turn} ${guesser}`, /** @type {number[]} */ ([]));
  const [dictated, setDictated] = useTurnState(view.turn, "");
  const [peeking, setPeeking] = useState(false);
  useNarration(view, session.nameOf);
  usePointingNarration(session, words);

  // On a shared device, the key shows in any form only while its button is held.
  const sideKey = privacy.borrowed && !peeking ? null : session.you.side_key;
  const givers = phase === "clue" ? actorsAmong(session, view.awaited) : [];
  const writer = givers.find((seat) => seat === (privacy.seat ?? dictated));
  const [note, write] = useClueNote(session, writer ?? "", Boolean(dictated));
  const guessing = sideOf(view, guesser);
  const mayPoint = guesser && guessing && !view.cleared.includes(other(guessing));

  /** @param {number} card */
  function point(card) {
    const lifted = pointed.includes(card);
    setPointed(lifted ? [] : [card]);
    play("pick");
    if (guesser) session.point(guesser, lifted ? null : card);
  }

  /** @param {number} card */
  function mean(card) {
    if (sideKey?.roles[card] !== "target") return;
    write({ meant: toggled(note.meant, card) });
    play("pick");
  }

  const grid = {
    words,
    guessed: view.guessed,
    me: sideOf(view, privacy.seat ?? soleSeat(session)),
    sideKey,
    keys: view.keys,
    pointers: handsOn(session, words.length, soleSeat(session)),
  };
  const onPick = mayPoint ? point : writer && sideKey && !privacy.borrowed ? mean : undefined;

  return h(
    "div",
    { class: classes("play", writer && "field-writing", phase === "over" && "field-over") },
    h(
      Turn,
      { busy: Boolean(writer) || privacy.borrowed },
      h(Status, togetherStatus(step)),
      h(
        "div",
        { class: "field-stage stack" },
        h(Progress, { view, sideKey }),
        phase !== "over" && h(ClueBanner, { view, nameOf: session.nameOf }),
        h(TogetherGrid, { ...grid, guessing, chosen: guesser ? pointed : sideKey ? note.meant : [], onPick }),
      ),
      guesser && h(Guessing, { ...step, seat: guesser, card: pointed[0] }),
      privacy.borrowed && h(HoldForKey, { peeking, onPeek: setPeeking, onDone: privacy.finish }),
      writer && h(ClueForm, { ...step, seat: writer, note, onWrite: write, key: `${view.turn} ${writer}` }),
      picker,
      h(PassTheDevice, { ...step, writer, onDictate: setDictated }),
      writer && h(LetBegin, { ...step, seat: writer }),
    ),
    h(
      "div",
      { class: "play-side stack" },
      phase === "over" && [
        children,
        view.outcome === "won" && h(Standing, { comparison: session.table?.comparison }),
        h("p", { class: "hint centred" }, t("together.both_keys")),
      ],
      h(UnknownWords, { session }),
      view.turns.length > 0 && h("div", { class: "panel" }, h(RecordTable, { view, latestFirst: true })),
      h(Sides, step),
      h(
        "div",
        { class: "actions" },
        h(TextForm, { lines: words.map((_, card) => describeCard(grid, card)) }),
        h(OfferButton, step),
      ),
      phase !== "over" && children,
    ),
    view.outcome === "won" && h(Petals, null),
  );
}
