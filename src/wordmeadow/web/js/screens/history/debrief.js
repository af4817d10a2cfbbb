// A finished game, a puzzle or a turn at a time: what was meant, what was tried, and what decided it (B4).

import { cloverPages } from "../../games/clover/debrief.js";
import { fieldPages } from "../../games/field/debrief.js";
import { Refusal } from "../../lib/api.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { useChange } from "../../play/changes.js";
import { useComments } from "../../play/debrief/comments.js";
import { gamesFrom, kindOf } from "../../play/debrief/past-games.js";
import { announce } from "../../ui/announce.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Trouble } from "../../ui/form.js";
import { Waiting } from "../../ui/lazy.js";
import { Stepper } from "../../ui/stepper.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {import("../../play/debrief/past-games.js").PastGame} PastGame */
/** @typedef {{room: string, game: PastGame, computer: import("../../play/debrief/comments.js").Computer}} Review */
/** @typedef {{title: string, draw: (title: string) => import("preact").ComponentChild}} DebriefPage */

/** @param {{session: Session, number: number, onClose: () => void}} props */
export function Debrief({ session, number, onClose }) {
  const [game, setGame] = useState(/** @type {PastGame | null} */ (null));
  const { run, problem } = useTask();
  const load = () =>
    run(async () => {
      const [found] = await gamesFrom(session, number);
      if (found?.number !== number) throw new Refusal({ reason: "refusal.no_such_game", details: {} });
      setGame(found);
    });
  useEffect(() => void load(), []);

  const title = game ? t("history.debrief", { game: t(`page.${kindOf(game)}`), number }) : t("history.open");
  const absent = problem
    ? [h(Trouble, { text: problem }), h(Button, { onClick: load }, t("page.try_again"))]
    : h(Waiting, { text: t("page.loading") });
  return h(Dialog, { title, onClose }, game ? h(Pages, { room: session.key, game, onClose }) : absent);
}

/** @param {{room: string, game: PastGame, onClose: () => void}} props */
function Pages({ room, game, onClose }) {
  const [at, onGo] = useState(0);
  const top = useRef(/** @type {HTMLDivElement | null} */ (null));
  const review = { room, game, computer: useComments(room, game) };
  const { clover, field } = game;
  const pages = clover ? cloverPages(review, clover) : field ? fieldPages(review, field) : [];
  const { title, draw } = pages[at];
  useChange(at, () => {
    top.current?.closest("dialog")?.scrollTo(0, 0);
    announce(title);
  });
  return h(
    Fragment,
    null,
    h("div", { key: at, ref: top, class: "debrief" }, draw(title)),
    h(Stepper, { key: "stepper", at, count: pages.length, onGo, done: t("page.done"), onDone: onClose }),
  );
}
