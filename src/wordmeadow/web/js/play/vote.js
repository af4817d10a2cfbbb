import { play } from "../lib/sound.js";
import { t } from "../lib/text.js";
import { announce } from "../ui/announce.js";
import { NameChip } from "../ui/avatar.js";
import { Button } from "../ui/button.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { People, actorsAmong, faceOf, soleSeat } from "./seats.js";

/**
 * @typedef {object} VoteProps
 * @property {import("../session/types.js").Session} session
 * @property {import("../session/protocol.js").VoteView} vote
 * @property {string} question
 * @property {string} yes
 * @property {string} no
 * @property {string} [defendant] The seat whose yes concedes, and so settles the vote alone.
 */

/**
 * The open vote, on a remake (C24) or a challenge (F12).
 * @param {VoteProps} props
 */
export function Vote(props) {
  const { session, vote, question, yes, no } = props;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const actors = actorsAmong(session, vote.voters);
  const me = actors.find((seat) => seat === soleSeat(session));
  // On a shared screen each voter has buttons of their own, so that no tap is ever counted for someone else.
  const sharing = actors.filter((seat) => seat !== me);
  const others = vote.voters.filter((seat) => !sharing.includes(seat));

  useLayoutEffect(() => {
    play("message");
    announce(question);
    panel.current?.scrollIntoView({ block: "nearest" });
    // Back to the board afterwards: nobody scrolls a television.
    return () => scrollTo(0, 0);
  }, []);

  return h(
    "section",
    { class: "ballot panel stack", ref: panel },
    h("h2", { tabIndex: -1, "data-focus-haven": "" }, question),
    h(
      "p",
      { class: "small muted", role: "status" },
      t("play.tally", { count: vote.yes.length, majority: vote.majority }),
    ),
    others.length > 0 &&
      h(People, {
        session,
        seats: others,
        label: t("play.voters"),
        standing: (seat) =>
          vote.yes.includes(seat)
            ? { tone: "good", icon: "check", note: yes }
            : vote.no.includes(seat) && { tone: "faint", icon: "close", note: no },
      }),
    me &&
      h(
        "div",
        { class: "button-grid" },
        h(Button, { ...ballot(props, me, true), icon: "check" }, yes),
        h(Button, { ...ballot(props, me, false), icon: "close" }, no),
      ),
    sharing.map((seat) => h(VoterRow, { ...props, seat, key: seat })),
  );
}

/** @param {VoteProps & {seat: string}} props */
function VoterRow(props) {
  const { session, vote, seat, defendant } = props;
  const name = session.nameOf(seat);
  /** @type {(inFavour: boolean, answer: string) => import("preact").ComponentChild} */
  const button = (inFavour, answer) =>
    h(
      Button,
      { ...ballot(props, seat, inFavour), size: "small", label: t("play.vote_of", { name, answer }) },
      answer,
    );
  return h(
    "div",
    { class: "voter" },
    h(NameChip, faceOf(session, seat)),
    button(true, seat === defendant ? t("play.concede") : props.yes),
    button(false, seat === vote.proposer ? t("play.withdraw") : props.no),
  );
}

/** @type {(props: VoteProps, seat: string, yes: boolean) => import("../ui/button.js").ButtonProps} */
const ballot = ({ session, vote }, seat, yes) => ({
  pressed: (yes ? vote.yes : vote.no).includes(seat),
  onClick: () => session.act({ type: "ballot", yes }, { seat }),
});
