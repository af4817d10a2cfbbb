// Reactions: the buttons that send one, and the corner in which they show, with the latest line of chat.

import { t } from "../../lib/text.js";
import { faceOf } from "../../play/seats.js";
import { announce } from "../../ui/announce.js";
import { Avatar } from "../../ui/avatar.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {import("../../session/types.js").Reaction} Reaction */
/** @typedef {import("../../ui/avatar.js").Face} Face */

/** @type {Reaction[]} In the order of art/reactions.svg. */
const REACTIONS = ["cheer", "laugh", "wow", "think", "love", "oops"];
const LINGER_MS = 3000;
const MOST_SHOWN = 5;

/**
 * Pictures of our own, since many televisions have no emoji.
 * @param {{reaction: Reaction}} props
 */
const Picture = ({ reaction }) =>
  h("span", { class: "face", style: { "--place": REACTIONS.indexOf(reaction) } });

/** @param {{session: Session}} props */
export function ReactionButtons({ session }) {
  /** @param {Reaction} reaction */
  const button = (reaction) =>
    h(
      "button",
      {
        class: "button quiet icon-only",
        type: "button",
        "aria-label": t(`chat.${reaction}`),
        title: t(`chat.${reaction}`),
        onClick: () => session.react(session.you.own ?? "", reaction),
      },
      h(Picture, { reaction }),
    );
  return h(
    "div",
    { class: "reaction-buttons", role: "group", "aria-label": t("chat.reactions") },
    REACTIONS.map(button),
  );
}

/**
 * Everyone's reactions, each for a moment, clear of the board.
 * @param {{session: Session, glimpse: (Face & {text: string}) | null}} props `glimpse` is a line just said.
 */
export function Reactions({ session, glimpse }) {
  const [shown, setShown] = useState(/** @type {{key: object, seat: string, reaction: Reaction}[]} */ ([]));
  useEffect(
    () =>
      session.onReaction((seat, reaction) => {
        const entry = { key: {}, seat, reaction };
        announce(t("chat.glimpse", { name: session.nameOf(seat), text: t(`chat.${reaction}`) }));
        setShown((others) => [entry, ...others].slice(0, MOST_SHOWN));
        setTimeout(() => setShown((all) => all.filter((other) => other !== entry)), LINGER_MS);
      }),
    [],
  );
  const reactions = shown.map(({ key, seat, reaction }) => {
    const face = faceOf(session, seat);
    return h(
      "p",
      { key, class: "chip" },
      h(Picture, { reaction }),
      h(Avatar, face),
      h("bdi", null, face.name),
    );
  });
  return h(
    "div",
    { class: "murmurs", "aria-hidden": true },
    h("div", { class: "reactions" }, reactions),
    glimpse &&
      h("p", { key: glimpse.text, class: "glimpse" }, h(Avatar, glimpse), h("span", null, glimpse.text)),
  );
}
