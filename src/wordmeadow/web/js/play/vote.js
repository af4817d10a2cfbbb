import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { announce } from "../ui/announce.js";
import { Button } from "../ui/button.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { People, useActor } from "./seats.js";

/**
 * The open vote, on a remake (C24) or a challenge (F12).
 * @param {{session: import("../session/types.js").Session, vote: import("../session/protocol.js").VoteView,
 *   question: string, yes: string, no: string}} props `yes` and `no` label the two answers.
 */
export function Vote({ session, vote, question, yes, no }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const voted = (/** @type {string} */ seat) => vote.yes.includes(seat) || vote.no.includes(seat);
  // A shared screen asks each player in turn.
  const undecidedFirst = [...vote.voters].sort((a, b) => Number(voted(a)) - Number(voted(b)));
  const { actor, picker } = useActor(session, undecidedFirst);
  const tally = t("play.tally", { count: vote.yes.length, majority: vote.majority });

  useEffect(() => {
    play("message");
    announce(question);
    panel.current?.scrollIntoView({ block: "nearest" });
    // Back to the board afterwards: nobody scrolls a television.
    return () => scrollTo(0, 0);
  }, []);

  /** @type {(answer: boolean, label: string) => import("preact").ComponentChild} */
  const answerButton = (answer, label) =>
    actor &&
    h(
      Button,
      {
        icon: answer ? "check" : "close",
        pressed: (answer ? vote.yes : vote.no).includes(actor),
        onClick: () => session.act({ type: "ballot", yes: answer }, { seat: actor }),
      },
      label,
    );

  return h(
    "section",
    { class: "ballot panel stack", ref: panel },
    h("h2", null, question),
    h("p", { class: "small muted", role: "status" }, tally),
    h(People, {
      session,
      seats: vote.voters,
      label: t("play.voters"),
      standing: (seat) =>
        vote.yes.includes(seat)
          ? { tone: "good", icon: "check", note: yes }
          : vote.no.includes(seat) && { tone: "faint", icon: "close", note: no },
    }),
    picker,
    actor && h("div", { class: "button-grid" }, answerButton(true, yes), answerButton(false, no)),
  );
}
