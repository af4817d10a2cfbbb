// Private steps on a device that several people share: a cover before, and a cover after.

import { t } from "../lib/text.js";
import { Avatar } from "../ui/avatar.js";
import { Button } from "../ui/button.js";
import { Trouble } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { faceOf, holds, soleSeat } from "./seats.js";

/** @typedef {import("../session/types.js").Session} Session */

/** @typedef {"before" | "asking" | "unanswered" | "open"} Stage */

/**
 * @typedef {object} Privacy
 * @property {string | null} seat The seat whose secret may be drawn now.
 * @property {boolean} borrowed Whether that seat has the device only for this step.
 * @property {import("preact").ComponentChild} cover Draw this and nothing else, when there is one.
 * @property {(seat: string) => void} passTo
 * @property {() => void} finish
 */

/**
 * @param {Session} session
 * @param {string[]} [waiting] Those who need the device, in order.
 * @returns {Privacy}
 */
export function usePrivacy(session, waiting = []) {
  const [step, setStep] = useState(/** @type {{seat: string, stage: Stage} | null} */ (null));
  const sole = soleSeat(session);
  const live = !sole && step && holds(session, step.seat) ? step : null;
  // The session takes a secret away by itself when the device may have changed hands.
  const borrower = live?.stage === "open" && session.you.looking === live.seat ? live.seat : null;
  const latest = useRef(step);
  latest.current = step;
  useEffect(() => () => void session.look(null), []);

  /** @param {typeof step} to */
  function goTo(to) {
    session.look(null);
    setStep(to);
  }

  /** @param {string} seat */
  async function open(seat) {
    const asking = { seat, stage: /** @type {Stage} */ ("asking") };
    setStep(asking);
    const stage = (await session.look(seat)) ? "open" : "unanswered";
    setStep((now) => (now === asking ? { seat, stage } : now));
  }

  /** @param {string} seat */
  const passTo = (seat) => goTo({ seat, stage: "before" });
  const leave = h(Button, { kind: "quiet", onClick: () => goTo(null) }, t("play.back_to_table"));

  function cover() {
    if (!live || borrower) return null;
    const name = session.nameOf(live.seat);
    if (live.stage !== "open") {
      const onClick = () => open(live.seat);
      return h(
        Cover,
        {
          key: "before",
          picture: h(Avatar, faceOf(session, live.seat)),
          title: t("play.pass_to", { name }),
          text: t("play.look_away"),
        },
        h(Button, { kind: "primary", size: "large", onClick }, t("play.i_am", { name })),
        live.stage === "unanswered" && h(Trouble, { text: t("play.not_opened") }),
        leave,
      );
    }
    const onward = waiting.find((seat) => seat !== live.seat);
    const onClick = () => (onward ? passTo(onward) : goTo(null));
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

  /** An answer may come late, when someone else has the device. */
  const finish = () => void (latest.current === step && session.look(null));
  const seat = borrower ?? (session.you.looking === sole ? sole : null);
  return { seat, borrowed: borrower !== null, cover: cover(), passTo, finish };
}

/** @param {{picture: import("preact").ComponentChild, title: string, text: string, children?: import("preact").ComponentChildren}} props */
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
