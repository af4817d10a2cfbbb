// What captains can do besides give clues: see the key on a shared device, challenge, and offer to end.

import { t } from "../../lib/text.js";
import { actorsAmong, holds } from "../../play/seats.js";
import { Vote } from "../../play/vote.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { ConfirmEnd, captainLabel } from "./notices.js";
import { captainsOf, currentTurn, other } from "./turns.js";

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
  const defendant = view.teams[currentTurn(view).team].captain;
  const question = t("field.challenge_question", {
    name: session.nameOf(vote.proposer),
    clue: currentTurn(view).clue?.word,
  });
  return h(Vote, { session, vote, question, yes: t("field.strike"), no: t("field.let_stand"), defendant });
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
  const offerers = view.offers_to_end.map((team) => view.teams[team].captain);
  // One captain's offer is enough to start with; a shared screen need not show two.
  const ender = actorsAmong(session, captainsOf(view)).find((seat) => !offerers.includes(seat));
  const keyHolder = privacy.seat ? undefined : captainsOf(view).find((seat) => holds(session, seat));

  /** @type {(key: string, seat: string) => string} */
  const label = (key, seat) => captainLabel(session, key, seat);
  const onClose = () => setAsking(null);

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
    ender &&
      h(
        Button,
        { kind: "quiet", size: "small", onClick: () => setAsking({ kind: "end", seat: ender }) },
        label(offerers.length ? "field.end_after_all" : "field.offer_end", ender),
      ),
  ];

  return h(
    Fragment,
    null,
    buttons.some(Boolean) && h("div", { class: "actions" }, buttons),
    asking?.kind === "end" && h(ConfirmEnd, { session, seat: asking.seat, onClose }),
    asking?.kind === "challenge" &&
      h(
        Confirm,
        {
          title: t("field.challenge_title"),
          confirm: t("field.challenge_confirm"),
          onConfirm: () => session.act({ type: "challenge" }, { seat: asking.seat }),
          onClose,
        },
        h("p", null, t("field.challenge_text")),
      ),
  );
}
