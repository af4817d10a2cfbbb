// Turns of events that the board does not show, so they stand above it.

import { buzz, play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { actorsAmong, soleSeat } from "../../play/seats.js";
import { Banner } from "../../ui/banner.js";
import { Button } from "../../ui/button.js";
import { Confirm } from "../../ui/dialog.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { currentTurn, other } from "./turns.js";

/** @typedef {Pick<import("./screen.js").Step, "session" | "view">} Step */

/** @param {Step} step */
export function Notices({ session, view }) {
  const [team] = view.phase === "over" ? [] : view.offers_to_end;
  const offerer = team && view.teams[team].captain;
  return h(
    "div",
    { class: "banners" },
    h(Strikes, { view }),
    team &&
      h(OfferToEnd, {
        session,
        offerers: [offerer],
        answerers: [view.teams[other(team)].captain],
        text: t("field.offered", { name: session.nameOf(offerer) }),
      }),
  );
}

/**
 * What a strike has cost (F12), until the next clue is given.
 * @param {Pick<Step, "view">} props
 */
export function Strikes({ view }) {
  if (view.phase !== "clue") return null;
  const { team, struck } = currentTurn(view);
  const teams = { team, loser: other(team) };
  if (struck.length)
    return h(Banner, { icon: "flag", text: t("field.first_strike", { ...teams, clue: struck[0].word }) });
  if (view.turns.at(-2)?.ending !== "struck") return null;
  return h(Banner, { icon: "flag", text: t("field.forfeit", teams) });
}

/**
 * One team waits for the other's answer (F14).
 * @param {{session: Step["session"], offerers: string[], answerers: string[], text: string, warning?: string}} props
 *   Any of the `offerers` may take the offer back, and any of the `answerers` accept it.
 */
export function OfferToEnd({ session, offerers, answerers, text, warning }) {
  const [asking, setAsking] = useState(false);
  const [ignored, setIgnored] = useState(false);
  const [offerer] = actorsAmong(session, offerers);
  const [answerer] = actorsAmong(session, answerers);
  useEffect(() => {
    play("message");
    if (answerer) buzz();
  }, []);
  if (ignored) return null;

  /** @type {(key: string, seat: string, onClick: () => unknown) => import("preact").ComponentChild} */
  const reply = (key, seat, onClick) =>
    h(Button, { size: "small", onClick }, captainLabel(session, key, seat));
  const withdraw = () => session.act({ type: "offer_to_end", offered: false }, { seat: offerer });
  return h(
    Banner,
    { icon: "flag", text },
    answerer && reply("field.accept_end", answerer, () => setAsking(true)),
    offerer
      ? reply("field.withdraw_offer", offerer, withdraw)
      : h(Button, { size: "small", onClick: () => setIgnored(true) }, t("field.ignore_offer")),
    asking &&
      answerer &&
      h(ConfirmEnd, { session, seat: answerer, warning, onClose: () => setAsking(false) }),
  );
}

/** @param {{session: Step["session"], seat: string, warning?: string, onClose: () => void}} props */
export function ConfirmEnd({ session, seat, warning = t("field.end_text"), onClose }) {
  const onConfirm = () => session.act({ type: "offer_to_end" }, { seat });
  return h(
    Confirm,
    { title: t("field.end_title"), confirm: t("field.end_confirm"), onConfirm, onClose },
    h("p", null, warning),
  );
}

/**
 * A shared screen says for which captain a button acts.
 * @type {(session: Step["session"], key: string, seat: string) => string}
 */
export const captainLabel = (session, key, seat) =>
  soleSeat(session) ? t(key) : t("field.for_captain", { name: session.nameOf(seat), action: t(key) });
