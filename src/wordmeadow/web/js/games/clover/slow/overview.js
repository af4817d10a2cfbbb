// Everyone's puzzles, and how far each has come.

import { t } from "../../../lib/text.js";
import { faceOf, holds, namesOf } from "../../../play/seats.js";
import { Status } from "../../../play/status.js";
import { Turn } from "../../../play/turn.js";
import { Avatar } from "../../../ui/avatar.js";
import { Button } from "../../../ui/button.js";
import { h } from "../../../vendor/preact.js";
import { authorOf } from "../credit.js";
import { LinkToSend } from "../puzzle-link.js";

/**
 * @typedef {import("./screen.js").Step & {privacy: import("../../../play/privacy.js").Privacy,
 *   onOpen: (number: number) => void}} OverviewProps
 * @typedef {import("../../../session/protocol.js").ProgressView} Progress
 */

/** @param {OverviewProps} props */
export function Overview(props) {
  const { session, view, privacy, children } = props;
  const borrowers = privacy.seat ? [] : view.players.filter((seat) => holds(session, seat));
  const passButtons = borrowers.map((seat) =>
    h(
      Button,
      { kind: view.awaited.includes(seat) ? "primary" : undefined, onClick: () => privacy.passTo(seat) },
      t("slow.pass_to", { name: session.nameOf(seat) }),
    ),
  );
  return h(
    "div",
    { class: "play slow-overview" },
    h(
      Turn,
      null,
      h(Status, view.sent ? sentSentence(props) : sentence(props)),
      h(
        "ul",
        { class: "panel plain-list slow-puzzles", "aria-label": t("slow.puzzles") },
        view.puzzles.map((puzzle) => h(PuzzleRow, { ...props, puzzle, key: puzzle.number })),
      ),
      view.sent && isMaker(props) && h(LinkToSend, { name: session.key, hint: t("slow.sent_link") }),
      h(
        "div",
        { class: "actions" },
        passButtons,
        view.sent &&
          privacy.seat &&
          !isMaker(props) &&
          !view.awaited.includes(privacy.seat) &&
          h(Button, { kind: "sunny", icon: "send", href: "#/send" }, t("slow.send_back")),
        privacy.borrowed && h(Button, { icon: "eyeOff", onClick: privacy.finish }, t("clover.hide")),
      ),
    ),
    h(
      "div",
      { class: "play-side stack" },
      !view.sent &&
        Boolean(view.highest_total) &&
        h("p", { class: "progress" }, t("slow.so_far", { count: view.total, of: view.highest_total })),
      children,
    ),
  );
}

/** @param {OverviewProps} props */
const isMaker = ({ view, privacy }) => view.puzzles.some(({ maker }) => maker === privacy.seat);

/** @param {OverviewProps} props */
function sentSentence(props) {
  const { session, view, privacy } = props;
  const [puzzle] = view.puzzles;
  if (isMaker(props)) return { title: t("slow.sent_ready"), hint: t("slow.sent_hint") };
  const name = session.nameOf(puzzle ? authorOf(puzzle) : null);
  return puzzle?.solved_by.includes(privacy.seat ?? "")
    ? { title: t("slow.sent_solved", { name }), hint: t("slow.sent_solved_hint") }
    : { title: t("slow.sent_you", { name }), hint: t("slow.sent_solve_hint") };
}

/** @param {OverviewProps} props */
function sentence({ session, view, privacy: { seat } }) {
  const names = namesOf(session, view.awaited);
  if (seat && view.awaited.includes(seat))
    return { title: t("slow.to_solve"), hint: t("slow.to_solve_hint"), yours: true };
  const title = t(seat && view.players.includes(seat) ? "slow.all_done" : "page.slow");
  const waiting = t(seat ? "slow.waiting_for" : "slow.table_waits", { names });
  return { title, hint: names.length ? waiting : t("slow.alone") };
}

/** @param {OverviewProps & {puzzle: Progress}} props */
function PuzzleRow(props) {
  const { session, view, privacy, puzzle } = props;
  const solvers = view.players.filter((seat) => seat !== puzzle.maker);
  const tried = solvers.filter((seat) => puzzle.solved_by.includes(seat));
  const name = session.nameOf(authorOf(puzzle));
  return h(
    "li",
    { class: "list-row" },
    h(Avatar, faceOf(session, puzzle.maker)),
    h(
      "span",
      { class: "list-row-text" },
      h("bdi", null, puzzle.maker === privacy.seat ? t("slow.yours") : t("history.puzzle", { name })),
      h(
        "span",
        { class: "hint" },
        !puzzle.finished_writing
          ? t("slow.being_written")
          : tried.length
            ? t("slow.tried_by", { count: tried.length, of: solvers.length })
            : t("slow.ready"),
      ),
    ),
    h(RowAction, { ...props, name }),
  );
}

/** @param {OverviewProps & {puzzle: Progress, name: string}} props */
function RowAction({ session, view, privacy: { seat }, puzzle, onOpen, name }) {
  if (!seat || !view.players.includes(seat) || !puzzle.finished_writing) return null;
  if (puzzle.maker === seat && !puzzle.opened_by.length) {
    const onClick = () => session.act({ type: "reopen" }, { seat });
    return h(Button, { size: "small", icon: "edit", onClick }, t("slow.edit"));
  }
  const done = puzzle.maker === seat || puzzle.solved_by.includes(seat);
  const action = done ? "look" : puzzle.opened_by.includes(seat) ? "carry_on" : "solve";
  return h(
    Button,
    {
      size: "small",
      kind: done ? undefined : "primary",
      label: t(`slow.${action}_label`, { name }),
      onClick: () => onOpen(puzzle.number),
    },
    t(`slow.${action}`),
  );
}
