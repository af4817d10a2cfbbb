// The remedy for a puzzle that cannot be checked fairly (C24).

import { sentences, t } from "../../lib/text.js";
import { useActor } from "../../play/seats.js";
import { Vote } from "../../play/vote.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @type {import("../../session/protocol.js").ProposeRemake["reason"][]} */
const REASONS = ["illegal_clue", "hint", "forgotten_layout", "other"];

/** @param {import("./puzzle.js").PuzzleStep} step */
export function ProposeRemake({ session, view, puzzle }) {
  const [open, setOpen] = useState(false);
  const [reason, setReason] = useState(REASONS[0]);
  const { actor, picker } = useActor(session, view.players);
  if (!actor || !view.remedy || session.table?.vote) return null;

  const reasons = REASONS.map((each) =>
    h(
      "label",
      { class: "choice" },
      h("input", {
        type: "radio",
        name: "reason",
        checked: each === reason,
        onChange: () => setReason(each),
      }),
      t(`clover.reason_${each}`),
    ),
  );
  return h(
    Fragment,
    null,
    h(
      Button,
      { kind: "quiet", size: "small", icon: "flag", onClick: () => setOpen(true) },
      t("clover.remake"),
    ),
    open &&
      h(
        Confirm,
        {
          title: t("clover.remake_title"),
          confirm: t("clover.ask_table"),
          onConfirm: () => session.act({ type: "propose_remake", reason }, { seat: actor }),
          onClose: () => setOpen(false),
        },
        h(
          "p",
          null,
          t(view.players.includes(puzzle.maker) ? "clover.remake_text" : "clover.remake_dropped", {
            maker: session.nameOf(puzzle.maker),
          }),
        ),
        h("fieldset", null, h("legend", { class: "muted" }, t("clover.remake_why")), reasons),
        picker,
      ),
  );
}

/** @param {import("./puzzle.js").PuzzleStep} step */
export function RemakeVote({ session, view, puzzle }) {
  const vote = session.table?.vote;
  if (!vote) return null;
  const remade = view.players.includes(puzzle.maker);
  const question = sentences(
    t(`clover.says_${vote.reason}`, { name: session.nameOf(vote.proposer) }),
    t(remade ? "clover.remake_question" : "clover.remake_question_dropped"),
  );
  return h(Vote, {
    session,
    vote,
    question,
    yes: t(remade ? "clover.remake_yes" : "clover.remake_yes_dropped"),
    no: t("clover.remake_no"),
  });
}
