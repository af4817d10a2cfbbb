// A finished game, a puzzle or a turn at a time: what was meant, what was tried, and what decided it (B4).

import { t } from "../../lib/text.js";
import { announce } from "../../ui/announce.js";
import { Stepper } from "../../ui/stepper.js";
import { WordLanguage } from "../../ui/word.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { useChange } from "../changes.js";
import { useComments } from "./comments.js";

/** @typedef {import("../../session/types.js").PastGame} PastGame */
/** @typedef {{room: string, game: PastGame, computer: import("./comments.js").Computer}} Review */
/** @typedef {{title: string, draw: (title: string) => import("preact").ComponentChild}} DebriefPage */

/**
 * A debrief that steps through the pages of a game.
 * @param {(review: Review) => DebriefPage[]} pagesOf
 * @returns {import("../../session/kind.js").HistoryParts["Debrief"]}
 */
export function debriefOf(pagesOf) {
  return ({ room, game, onClose, only }) => {
    const [at, onGo] = useState(only ?? 0);
    const top = useRef(/** @type {HTMLDivElement | null} */ (null));
    const pages = pagesOf({ room, game, computer: useComments(room, game) });
    const { title, draw } = pages[at];
    useChange(at, () => {
      top.current?.closest("dialog")?.scrollTo(0, 0);
      announce(title);
    });
    return h(
      WordLanguage.Provider,
      { value: game.language },
      h("div", { key: at, ref: top, class: "debrief" }, draw(title)),
      only === undefined &&
        h(Stepper, { key: "stepper", at, count: pages.length, onGo, done: t("page.done"), onDone: onClose }),
    );
  };
}
