import { t } from "../../lib/text.js";
import { announce } from "../../ui/announce.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {import("../../session/types.js").Reaction} Reaction */

/** @type {Reaction[]} */
const REACTIONS = ["cheer", "laugh", "wow", "think", "love", "oops"];
const LINGER_MS = 3000;
const MOST_SHOWN = 5;

/**
 * Pictures of our own, since many televisions have no emoji.
 * @param {{reaction: Reaction}} props
 */
const Face = ({ reaction }) =>
  h("img", { class: "face", src: `static/art/reactions/${reaction}.svg`, alt: "" });

/** @param {{session: Session, onReact: () => void}} props */
export function ReactionButtons({ session, onReact }) {
  /** @param {Reaction} reaction */
  const button = (reaction) =>
    h(
      "button",
      {
        class: "button quiet icon-only",
        type: "button",
        "aria-label": t(`chat.${reaction}`),
        onClick: () => {
          session.react(session.you.own ?? "", reaction);
          onReact();
        },
      },
      h(Face, { reaction }),
    );
  return h(
    "div",
    { class: "reaction-buttons", role: "group", "aria-label": t("chat.reactions") },
    REACTIONS.map(button),
  );
}

/**
 * Everyone's reactions, each floating in a corner for a moment.
 * @param {{session: Session}} props
 */
export function Reactions({ session }) {
  const [shown, setShown] = useState(/** @type {{key: object, name: string, reaction: Reaction}[]} */ ([]));
  useEffect(
    () =>
      session.onReaction((seat, reaction) => {
        const entry = { key: {}, name: session.nameOf(seat), reaction };
        announce(t("chat.glimpse", { name: entry.name, text: t(`chat.${reaction}`) }));
        setShown((others) => [...others, entry].slice(-MOST_SHOWN));
        setTimeout(() => setShown((all) => all.filter((other) => other !== entry)), LINGER_MS);
      }),
    [],
  );
  return h(
    "div",
    { class: "reactions", "aria-hidden": true },
    shown.map(({ key, name, reaction }) =>
      h("p", { key, class: "chip" }, h(Face, { reaction }), h("bdi", null, name)),
    ),
  );
}
