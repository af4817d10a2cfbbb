import { t } from "../text.js";
import { announce } from "../ui/announce.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @typedef {import("../session-type.js").Session} Session */
/** @typedef {import("../session-type.js").Reaction} Reaction */

/** @type {Record<Reaction, string>} */
const FACES = { cheer: "🎉", laugh: "😄", wow: "😮", think: "🤔", love: "💚", oops: "🙈" };
const LINGER_MS = 3000;
const MOST_SHOWN = 5;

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
      FACES[reaction],
    );
  return h(
    "div",
    { class: "reaction-buttons", role: "group", "aria-label": t("chat.reactions") },
    /** @type {Reaction[]} */ (Object.keys(FACES)).map(button),
  );
}

/**
 * Everyone's reactions, each floating in a corner for a moment.
 * @param {{session: Session}} props
 */
export function Reactions({ session }) {
  const [shown, setShown] = useState(/** @type {{key: object, name: string, face: string}[]} */ ([]));
  useEffect(
    () =>
      session.onReaction((seat, reaction) => {
        const entry = { key: {}, name: session.nameOf(seat), face: FACES[reaction] };
        announce(t("chat.glimpse", { name: entry.name, text: t(`chat.${reaction}`) }));
        setShown((others) => [...others, entry].slice(-MOST_SHOWN));
        setTimeout(() => setShown((all) => all.filter((other) => other !== entry)), LINGER_MS);
      }),
    [],
  );
  return h(
    "div",
    { class: "reactions", "aria-hidden": true },
    shown.map(({ key, name, face }) =>
      h("p", { key, class: "chip" }, h("span", null, face), h("bdi", null, name)),
    ),
  );
}
