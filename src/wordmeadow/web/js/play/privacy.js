// Private steps on a device that several people share: a cover before, and a cover after.

import { hush } from "../lib/speech.js";
import { t } from "../lib/text.js";
import { Avatar } from "../ui/avatar.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { holds, soleSeat } from "./seats.js";

/** @typedef {import("../session/types.js").Session} Session */

/**
 * @typedef {object} Privacy
 * @property {string | null} seat The seat whose secret may be drawn now.
 * @property {boolean} borrowed Whether that seat has the device only for this step.
 * @property {import("preact").VNode<any> | null} cover Draw this and nothing else, when there is one.
 * @property {(seat: string) => void} passTo
 * @property {() => void} finish
 */

/**
 * @param {Session} session
 * @param {string} [next] Who needs the device after the player who has it.
 * @returns {Privacy}
 */
export function usePrivacy(session, next) {
  const [step, setStep] = useState(
    /** @type {{seat: string, stage: "before" | "open" | "after"} | null} */ (null),
  );
  const { you, room, game } = session;
  const sole = soleSeat(session);
  const live = !sole && step && holds(session, step.seat) ? step : null;
  const wanted = sole ?? (live?.stage === "open" ? live.seat : null);

  function finish() {
    hush();
    setStep((now) => (now?.stage === "open" ? { ...now, stage: "after" } : now));
  }

  // The server sends a secret only for the seat that is looked on as.
  useEffect(() => {
    if (you.looking !== wanted) session.look(wanted);
  }, [wanted, you.looking]);

  // When the table moves on, the device may be in anyone's hands.
  useEffect(finish, [room.game, game?.turn]);

  /** @param {string} seat */
  const passTo = (seat) => setStep({ seat, stage: "before" });
  const leave = h(Button, { kind: "quiet", onClick: () => setStep(null) }, t("play.back_to_table"));

  function cover() {
    if (!live || live.stage === "open") return null;
    const name = session.nameOf(live.seat);
    if (live.stage === "before") {
      const onClick = () => setStep({ ...live, stage: "open" });
      return h(
        Cover,
        {
          key: "before",
          picture: h(Avatar, { name }),
          title: t("play.pass_to", { name }),
          text: t("play.look_away"),
        },
        h(Button, { kind: "primary", size: "large", onClick }, t("play.i_am", { name })),
        leave,
      );
    }
    const onward = next && next !== live.seat ? next : null;
    const onClick = () => (onward ? passTo(onward) : setStep(null));
    return h(
      Cover,
      {
        key: "after",
        picture: h(Icon, { name: "eyeOff" }),
        title: t("play.hidden"),
        text: t("play.safe", { name }),
      },
      h(
        Button,
        { kind: "primary", size: "large", onClick },
        onward ? t("play.pass_on", { name: session.nameOf(onward) }) : t("play.back_to_table"),
      ),
      onward && leave,
    );
  }

  const seat = wanted === you.looking ? wanted : null;
  return { seat, borrowed: !sole && seat !== null, cover: cover(), passTo, finish };
}

/** @param {{picture: import("preact").VNode<any>, title: string, text: string, children?: import("preact").ComponentChildren}} props */
function Cover({ picture, title, text, children }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  return h(
    "div",
    { class: "cover panel stack" },
    picture,
    h("h1", { ref: heading, tabIndex: -1 }, title),
    h("p", { class: "muted" }, text),
    children,
  );
}
