// Submitting an arrangement: by everyone's agreement, or by the final say (C14, C15).

import { t } from "../../lib/text.js";
import { People, actorsAmong, faceOf, namesOf, seatOf, soleSeat } from "../../play/seats.js";
import { isUnanswered } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { Note } from "../../ui/note.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { arrangementOf } from "./cards.js";
import { drawDraft } from "./marks.js";
import { RollCall } from "./roll-call.js";
import { peopleSolving } from "./status.js";

/** @typedef {import("./puzzle.js").PuzzleStep & {draft: import("../../session/protocol.js").DraftView}} SolvingStep */

/** @param {SolvingStep} step */
export function Agreement(step) {
  const { session, view, puzzle, draft } = step;
  const { positions, marks } = drawDraft(puzzle, draft);
  const slots = arrangementOf(positions);
  const arrangement = slots.filter((placement) => placement !== null);
  // The final say is about the board as it stood when its dialog opened; the server refuses any other.
  const [deciding, setDeciding] = useState(/** @type {typeof arrangement | null} */ (null));

  const solvers = peopleSolving(step);
  const me = soleSeat(session);
  const actors = actorsAmong(session, me ? view.awaited : solvers);
  if (!actors.length) return null;

  const complete = !slots.includes(null);
  // Going away never submits (C15), so once the last holdout has gone, someone has to ask for the check.
  const unanimous = solvers.every((seat) => draft.agreed.includes(seat)) && !isUnanswered(session, "agree");
  const [decider] = actorsAmong(session, [session.table?.final_say ?? ""]);
  const others = solvers.filter((seat) => seat !== decider);
  // A big table at one screen is asked in turn. The roll call has a button for each of them.
  const inTurn = view.big_table && actors.length > 2;
  const asked = inTurn ? [actors.find((seat) => !draft.agreed.includes(seat)) ?? actors[0]] : actors;

  /** @param {string} seat */
  function agreeButton(seat) {
    const agreed = draft.agreed.includes(seat);
    const checks = solvers.every((solver) => solver === seat) || unanimous;
    const label = checks
      ? t("clover.check")
      : me
        ? t("clover.agree")
        : t("clover.agrees", { name: session.nameOf(seat) });
    /** @type {import("../../session/types.js").Action} */
    const action = agreed && !checks ? { type: "disagree" } : { type: "agree", arrangement };
    return h(
      Button,
      {
        key: inTurn ? "next" : seat,
        kind: (agreed && !checks) || (asked.length > 1 && !unanimous) ? undefined : "primary",
        icon: agreed || checks ? "check" : undefined,
        pressed: checks ? undefined : agreed,
        disabled: !complete,
        // The tally in its label may change under a finger. The arrangement may not.
        meaning: JSON.stringify([seat, checks, arrangement]),
        onClick: () => session.act(action, { seat }),
      },
      label,
      (me || inTurn) &&
        !checks &&
        h(
          "span",
          { class: "tally" },
          ` ${t("clover.agreed_of", { count: draft.agreed.length, of: solvers.length })}`,
        ),
    );
  }

  function finalSayDialog() {
    const pending = others.filter((seat) => !draft.agreed.includes(seat));
    const unheard = others.filter((seat) => !draft.heard.includes(seat));
    /** @type {(key: string, seats: string[]) => string} */
    const about = (key, seats) => t(key, { names: namesOf(session, seats), count: seats.length });
    return h(
      Confirm,
      {
        title: t("clover.final_say_title"),
        confirm: t("clover.check_anyway"),
        onConfirm: () =>
          deciding && session.act({ type: "final_say", arrangement: deciding }, { seat: decider }),
        onClose: () => setDeciding(null),
      },
      h(
        "p",
        null,
        t("clover.final_say_text", { name: session.nameOf(decider), maker: session.nameOf(puzzle.maker) }),
      ),
      pending.length > 0 && h(Note, { tone: "warning" }, about("clover.not_agreed", pending)),
      unheard.length > 0 && h(Note, null, about("clover.unheard", unheard)),
      marks.includes("repeat") && h(Note, { tone: "warning" }, t("clover.repeat")),
    );
  }

  return h(
    "div",
    { class: "actions" },
    (unanimous ? asked.slice(0, 1) : asked).map(agreeButton),
    decider &&
      others.length > 0 &&
      h(
        Button,
        { icon: "crown", disabled: !complete, onClick: () => setDeciding(arrangement) },
        t("clover.final_say"),
      ),
    deciding && decider && finalSayDialog(),
  );
}

/** @param {SolvingStep} step */
export function Solvers(step) {
  const { session, view, draft } = step;
  const people = peopleSolving(step);
  if (view.awaited.length < 2) return null;
  if (view.big_table) return h(ManySolvers, step);
  return h(People, {
    session,
    seats: view.awaited,
    label: t("clover.solvers"),
    standing: (seat) => {
      if (draft.agreed.includes(seat)) return { tone: "good", icon: "check", note: t("clover.has_agreed") };
      const unheard = people.includes(seat) && !draft.heard.includes(seat) && !draft.slots.includes(null);
      if (unheard) return { tone: "faint", note: t("clover.no_say_yet") };
      return seat === session.table?.final_say && { icon: "crown", note: t("clover.has_final_say") };
    },
  });
}

/** @param {SolvingStep} step */
function ManySolvers(step) {
  const { session, view, puzzle, draft } = step;
  const people = peopleSolving(step);
  const actors = soleSeat(session) ? [] : actorsAmong(session, people);
  const arrangement = arrangementOf(drawDraft(puzzle, draft).positions).filter((each) => each !== null);
  const solvers = view.awaited.map((seat) => {
    const agreed = draft.agreed.includes(seat);
    const toggle = () =>
      session.act(agreed ? { type: "disagree" } : { type: "agree", arrangement }, { seat });
    return {
      ...faceOf(session, seat),
      agreed,
      counts: people.includes(seat),
      away: Boolean(seatOf(session, seat)?.away),
      decides: seat === session.table?.final_say,
      onToggle: actors.includes(seat) ? toggle : undefined,
    };
  });
  return h(RollCall, {
    solvers,
    complete: !draft.slots.includes(null),
    meaning: JSON.stringify(arrangement),
  });
}
