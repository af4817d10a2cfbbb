// A result stays on a device until its user leaves it, though someone else may have moved the table on.

import { buzz, play } from "../../lib/sound.js";
import { t } from "../../lib/text.js";
import { gameInMotion, gameUnderWay, isUnanswered } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/types.js").Session} Session */

/** The actions by which a device leaves a result for the whole table. */
const LEAVING = ["go_on", "start", "end_game", "close_game"];

/**
 * Which result is on the table, if any: the end of a game, or a resting phase such as a puzzle's reveal.
 * @param {Session} session
 */
function resultOf(session) {
  const { room, game } = session;
  if (!game || gameInMotion(session)) return null;
  return gameUnderWay(session) ? `${room.game} ${game.turn}` : `${room.game} over`;
}

/**
 * Whether `before` showed a result that has now gone without this device's say. A vote is everyone's say.
 * @type {(before: Session, now: Session) => boolean}
 */
const wasTakenAway = (before, now) =>
  resultOf(before) !== null &&
  resultOf(before) !== resultOf(now) &&
  !before.table?.vote &&
  !LEAVING.some((type) => isUnanswered(before, type));

/**
 * @param {Session} session
 * @param {boolean} unattended A big screen has nobody to tap it, so it follows the table.
 * @returns {{held: Session | null, next: Session, leave: () => void}} `next` is what leaving leads to.
 */
export function useHeldResult(session, unattended) {
  const before = useRef(session);
  const results = useRef(/** @type {Session[]} */ ([]));
  const [, redraw] = useState({});

  const gone = before.current;
  before.current = session;
  if (unattended) results.current = [];
  else if (wasTakenAway(gone, session)) {
    const [shown] = results.current;
    // Behind the result that is showing, only the end of the same game is worth a stop on the way back.
    if (!shown) results.current = [gone];
    else if (!gameUnderWay(gone) && gone.room.game === shown.room.game) results.current = [shown, gone];
  }

  function leave() {
    results.current = results.current.slice(1);
    redraw({});
  }

  const [result, next = session] = results.current;
  return { held: result ? readOnly(result, session) : null, next, leave };
}

/**
 * An old session to look at. It offers no move, waits for nobody, and holds no secret of what has followed.
 * @type {(result: Session, now: Session) => Session}
 */
function readOnly(result, now) {
  const secrets = [result, now].flatMap(({ kind }) => kind?.table.secrets ?? []);
  const withheld = Object.fromEntries(secrets.map((name) => [name, null]));
  const table = result.table && { ...result.table, present: [] };
  return { ...result, table, you: { ...now.you, ...withheld, acts_for: [], host: false } };
}

/**
 * Says where the table has got to, and leads there.
 * @param {{held: Session, next: Session, onLeave: () => void}} props
 */
export function MovedOn({ held, next, onLeave }) {
  const awaited = gameInMotion(next)?.awaited.some((seat) => next.you.seats.includes(seat));
  useEffect(() => {
    if (!awaited) return;
    play("yourTurn");
    buzz();
  }, [awaited]);

  const sameGame = gameUnderWay(next) ? "on" : "result";
  const place = !next.game ? "lobby" : next.room.game === held.room.game ? sameGame : "game";
  return h(
    "div",
    { class: "moved-on" },
    h("p", { role: "alert" }, t(`room.moved_${place}`)),
    h(Button, { kind: "primary", icon: "forward", onClick: onLeave }, t(`room.follow_${place}`)),
  );
}
