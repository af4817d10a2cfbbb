// What captains can do besides give clues: see the key on a shared device, challenge, and offer to end.

import { t } from "../../lib/text.js";
import { actorsAmong, holds, soleSeat } from "../../play/seats.js";
import { Vote } from "../../play/vote.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { Note } from "../../ui/note.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { TEAMS, captainsOf, currentTurn, other } from "./turns.js";

/** @typedef {import("./screen.js").Step} Step */

/**
 * The key shows only while this is held. A keyboard or a screen reader switches it on and off instead.
 * @param {{peeking: boolean, onPeek: (peeking: boolean) => void, onDone: () => void}} props
 */
export function HoldForKey({ peeking, onPeek, onDone }) {
  const hide = () => onPeek(false);
  useEffect(() => hide, []);
  return h(
    "div",
    { class: "actions" },
    h(
      "button",
      {
        type: "button",
        class: "button sunny hold-key",
        "aria-pressed": peeking,
        "data-repeatable": "hold-key",
        onPointerDown: () => onPeek(true),
        onPointerUp: hide,
        onPointerLeave: hide,
        onPointerCancel: hide,
        onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
        onClick: (/** @type {MouseEvent} */ event) => event.detail === 0 && onPeek(!peeking),
      },
      h(Icon, { name: "key" }),
      t("field.hold_for_key"),
    ),
    h(Button, { icon: "eyeOff", onClick: onDone }, t("field.hand_back")),
  );
}

/** @param {Step} step */
export function ChallengeVote({ session, view }) {
  const vote = session.table?.vote;
  if (!vote) return null;
  const question = t("field.challenge_question", {
    name: session.nameOf(vote.proposer),
    clue: currentTurn(view).clue?.word,
  });
  return h(Vote, { session, vote, question, yes: t("field.strike"), no: t("field.let_stand") });
}

/** @param {Step} step */
export function CaptainTools({ session, view, privacy }) {
  const [asking, setAsking] = useState(
    /** @type {{kind: "challenge" | "end", seat: string} | null} */ (null),
  );
  useEffect(() => setAsking(null), [view.turn]);
  if (view.phase === "over") return null;

  const turn = currentTurn(view);
  const [challenger] = view.may_challenge ? actorsAmong(session, [view.teams[other(turn.team)].captain]) : [];
  const [offering] = view.offers_to_end.map((team) => view.teams[team].captain);
  const keyHolder = privacy.seat ? undefined : captainsOf(view).find((seat) => holds(session, seat));

  /** @type {(key: string, seat: string) => string} */
  const label = (key, seat) =>
    soleSeat(session) ? t(key) : t("field.for_captain", { name: session.nameOf(seat), action: t(key) });

  const endButtons = TEAMS.map((team) => view.teams[team].captain)
    .filter((seat) => session.you.acts_for.includes(seat))
    // One captain's offer is enough to start with; a shared screen need not show two.
    .slice(0, offering ? 2 : 1)
    .map((seat) => {
      const withdraw = () => session.act({ type: "offer_to_end", offered: false }, { seat });
      const key =
        seat === offering ? "field.withdraw_offer" : offering ? "field.accept_end" : "field.offer_end";
      const onClick = seat === offering ? withdraw : () => setAsking({ kind: "end", seat });
      return h(Button, { kind: offering ? undefined : "quiet", size: "small", onClick }, label(key, seat));
    });

  const buttons = [
    challenger &&
      h(
        Button,
        { size: "small", icon: "flag", onClick: () => setAsking({ kind: "challenge", seat: challenger }) },
        label("field.challenge", challenger),
      ),
    keyHolder &&
      view.phase !== "clue" &&
      h(
        Button,
        { size: "small", icon: "key", onClick: () => privacy.passTo(keyHolder) },
        label("field.see_key", keyHolder),
      ),
    ...endButtons,
  ];

  return h(
    Fragment,
    null,
    offering &&
      h("div", { role: "status" }, h(Note, null, t("field.offered", { name: session.nameOf(offering) }))),
    buttons.some(Boolean) && h("div", { class: "actions" }, buttons),
    asking &&
      h(
        Confirm,
        {
          title: t(`field.${asking.kind}_title`),
          confirm: t(`field.${asking.kind}_confirm`),
          onConfirm: () =>
            session.act(
              { type: asking.kind === "end" ? "offer_to_end" : "challenge" },
              { seat: asking.seat },
            ),
          onClose: () => setAsking(null),
        },
        h("p", null, t(`field.${asking.kind}_text`)),
      ),
  );
}
