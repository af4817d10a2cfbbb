// What a room remembers: its records (C22) and its past games. Both are the group's, never a person's (B4).

import { kindOfPast, KINDS } from "../../games/kinds.js";
import { useTask } from "../../lib/task.js";
import { list, locale, t } from "../../lib/text.js";
import { gamesFrom } from "../../play/debrief/past-games.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Trouble } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { Debrief } from "./debrief.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {import("../../session/types.js").PastGame} PastGame */

/** @param {{session: Session, onClose: () => void}} props */
export function HistoryScreen({ session, onClose }) {
  const { key, room } = session;
  const [number, setNumber] = useState(0);
  const downloads = ["csv", "json"].map((form) =>
    h(
      Button,
      { size: "small", icon: "download", href: `api/rooms/${key}/history.${form}`, download: "" },
      t("history.download", { form: form.toUpperCase() }),
    ),
  );
  const content = room.games_logged
    ? [
        KINDS.map(({ history: { Records } }) => Records && h(Records, { session })),
        h(Games, { key: room.games_logged, session, onOpen: setNumber }),
        h("div", { class: "button-grid" }, downloads),
      ]
    : h("div", { class: "history-empty stack" }, h(Icon, { name: "book" }), h("p", null, t("history.empty")));
  return h(
    Fragment,
    null,
    h(Dialog, { title: t("history.title"), wide: room.games_logged > 0, onClose }, content),
    number > 0 && h(Debrief, { session, number, onClose: () => setNumber(0) }),
  );
}

/** @param {{session: Session, onOpen: (number: number) => void}} props */
function Games({ session, onOpen }) {
  const [games, setGames] = useState(/** @type {PastGame[]} */ ([]));
  const { run, busy, problem } = useTask();
  const rows = useRef(/** @type {HTMLUListElement | null} */ (null));
  const seen = useRef(0);
  const next = (games.at(-1)?.number ?? session.room.games_logged + 1) - 1;
  const more = () => run(async () => setGames([...games, ...(await gamesFrom(session, next))]));
  useEffect(() => void more(), []);
  // A keyboard carries on from the first of the older games.
  useEffect(() => {
    if (seen.current) rows.current?.children[seen.current]?.querySelector("button")?.focus();
    seen.current = games.length;
  }, [games]);

  return h(
    "section",
    { class: "stack", "aria-busy": busy },
    h("h3", null, t("history.games")),
    h(
      "ul",
      { class: "plain-list", ref: rows },
      games.map((game) => h("li", { key: game.number }, h(Game, { game, onOpen }))),
    ),
    h(Trouble, { text: problem }),
    next > 0 &&
      (games.length > 0 || problem) &&
      h(Button, { disabled: busy, onClick: more }, t(problem ? "page.try_again" : "history.older")),
  );
}

/** @param {{game: PastGame, onOpen: (number: number) => void}} props */
function Game({ game, onOpen }) {
  const kind = kindOfPast(game);
  if (!kind) return null;
  const ended = new Date(game.ended_at * 1000);
  const when = ended.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  return h(
    "button",
    { class: "list-row past-game", type: "button", onClick: () => onOpen(game.number) },
    h("img", { src: `static/art/${kind.name}.svg`, alt: "" }),
    h(
      "span",
      { class: "list-row-text" },
      h(
        "span",
        { class: "row" },
        kind.history.outcome(game),
        game.comparison?.standing === "record" && h("span", { class: "flag" }, t("history.record")),
      ),
      h(
        "span",
        { class: "hint" },
        t("history.debrief", { game: t(`page.${kind.name}`), number: game.number }),
        " · ",
        h("time", { dateTime: ended.toISOString() }, when),
      ),
      h("span", { class: "hint" }, list([...new Set(Object.values(game.players).map(({ name }) => name))])),
    ),
    h(Icon, { name: "forward" }),
  );
}
