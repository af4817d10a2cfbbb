// Whatever needs someone's attention, above the lobby or the game.

import { t } from "../../lib/text.js";
import { gameInMotion, gameUnderWay, ownSeat, playing, seatsOf } from "../../session/roles.js";
import { Banner } from "../../ui/banner.js";
import { Button } from "../../ui/button.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { seatSheet } from "../people/seat-sheet.js";
import { StandIn } from "./at-event.js";

/** @typedef {import("../../session/types.js").Session} Session */

/** A link that heals sooner than this is not worth a word. */
const BLINK_MS = 800;

/** @type {(key: string, onClick: () => unknown, kind?: "primary") => import("preact").ComponentChild} */
const reply = (key, onClick, kind) => h(Button, { size: "small", kind, onClick }, t(key));

/** @param {{connected: boolean}} props */
export function Disconnected({ connected }) {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    const timer = setTimeout(() => setLasting(!connected), BLINK_MS);
    return () => clearTimeout(timer);
  }, [connected]);
  return lasting && !connected ? h(Banner, { icon: "warning", text: t("room.disconnected") }) : null;
}

/** @param {import("../../session/roles.js").RoomProps & {children?: import("preact").ComponentChildren}} props */
export function Banners({ session, open, children }) {
  const own = ownSeat(session);
  const { lost } = session.you;
  const atEvent = session.room.event && !session.room.event.paused;
  const comeBack = () => own && session.act({ type: "mark_away", player: own.id, away: false });
  return h(
    "section",
    { class: "banners", "aria-label": t("room.banners") },
    h(Disconnected, { connected: session.connected }),
    children,
    session.room.claims.map((claim) => h(Claim, { session, claim, key: claim.number })),
    lost &&
      h(
        Banner,
        { icon: "phone", text: t("door.lost", { name: session.nameOf(lost) }) },
        reply("door.take_back", () => session.act({ type: "claim_seat", player: lost }), "primary"),
      ),
    own?.away &&
      h(Banner, { icon: "moon", text: t("room.you_are_away") }, reply("room.back", comeBack, "primary")),
    (session.you.host || atEvent) && h(Absence, { session, open }),
    atEvent && h(StandIn, { session }),
  );
}

/** @param {{session: Session, claim: {number: number, seat: string}}} props */
function Claim({ session, claim }) {
  const { you, act } = session;
  const name = session.nameOf(claim.seat);
  if (you.claiming === claim.seat)
    return h(
      Banner,
      { icon: "phone", text: t("door.claim_waiting", { name }) },
      reply("door.withdraw", () => act({ type: "withdraw_claim" })),
    );
  const voices = you.seats.filter(
    (id) => id === claim.seat || !gameUnderWay(session) || playing(session).includes(id),
  );
  /** @param {boolean} consent */
  const answer = (consent) => () => act({ type: "answer_claim", claim: claim.number, consent });
  return h(
    Banner,
    { icon: "phone", text: t(you.own === claim.seat ? "room.claim_on_you" : "room.claim", { name }) },
    (you.host || voices.length > 0) && [
      reply("room.claim_yes", answer(true), "primary"),
      reply("room.claim_no", answer(false)),
    ],
  );
}

/**
 * Tells the host, or at an event the whole table, when the game cannot go on without someone who is away.
 * @param {import("../../session/roles.js").RoomProps} props
 */
function Absence({ session, open }) {
  const [excused, setExcused] = useState("");
  const game = gameInMotion(session);
  const awaited = seatsOf(session).filter(({ id }) => game?.awaited.includes(id));
  const eachNeeded = game && session.kind?.table.individualPhases?.includes(game.phase);
  const stuck = eachNeeded || awaited.every(({ away }) => away);
  const absent = awaited.find(({ id, away }) => away && id !== session.you.own);
  const occasion = [session.room.game, game?.turn, absent?.id].join();
  if (!absent || !stuck || excused === occasion) return null;
  const goOn = () =>
    session.room.event
      ? session.act({ type: "go_on_without", player: absent.id })
      : open(seatSheet(absent.id));
  return h(
    Banner,
    { icon: "clock", text: t("room.awaited_away", { name: absent.name }) },
    reply("room.go_on_without", goOn, "primary"),
    reply("room.keep_waiting", () => setExcused(occasion)),
  );
}
