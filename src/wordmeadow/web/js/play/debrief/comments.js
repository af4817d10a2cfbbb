// The computer's part of a debrief. It has to think for this, so it is asked only when someone wants to know.

import { call, computersKnow, worded } from "../../lib/api.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { announce } from "../../ui/announce.js";
import { Button } from "../../ui/button.js";
import { Trouble } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { useState } from "../../vendor/hooks.js";
import { Fragment, h } from "../../vendor/preact.js";
import { useChange } from "../changes.js";

/**
 * @typedef {{puzzle: number | null, side: number | null, turn: number | null, own: boolean, clue: string,
 *   words: string[], why: import("../../session/types.js").Problem}} Comment
 * @typedef {ReturnType<typeof useComments>} Computer
 */

/**
 * The comments on a whole game, fetched once and then shown or hidden on every page.
 * @param {string} room
 * @param {import("./past-games.js").PastGame} game
 */
export function useComments(room, { number, language }) {
  const [fetched, setFetched] = useState(/** @type {Comment[] | null} */ (null));
  const [shown, setShown] = useState(false);
  const { run, busy, problem } = useTask();
  const toggle = () =>
    run(async () => {
      if (!fetched) setFetched((await call("GET", `api/rooms/${room}/games/${number}/comments`)).comments);
      setShown(!shown);
    });
  return {
    able: computersKnow(language),
    shown,
    comments: shown ? (fetched ?? []) : [],
    toggle,
    busy,
    problem,
  };
}

/** @type {(comment: Comment, given: string) => string} */
function opinion({ own, clue, words, turn }, given) {
  if (own) return t("history.it_meant", { words });
  if (turn !== null) return t("history.it_would_for", { clue, words });
  return clue.toLowerCase() === given.toLowerCase()
    ? t("history.it_agrees")
    : t("history.it_would", { clue });
}

/** @param {{comment?: Comment, given: string}} props `given` is the clue that was played. */
export function Aside({ comment, given }) {
  if (!comment) return null;
  return h(
    "p",
    { class: "computer-says" },
    h(Icon, { name: "computer" }),
    h("span", null, h("b", null, opinion(comment, given)), " ", worded(comment.why)),
  );
}

/** @param {{computer: Computer, said: Comment[]}} props `said` holds its comments on this page. */
export function AskComputer({ computer, said }) {
  const { able, shown, toggle, busy, problem } = computer;
  useChange(
    shown,
    () => shown && announce(said.map(({ why }) => worded(why)).join(" ") || t("history.no_comment")),
  );
  if (!able) return null;
  return h(
    Fragment,
    null,
    h(
      Button,
      { size: "small", icon: "computer", pressed: shown, disabled: busy, onClick: toggle },
      t("history.ask"),
    ),
    shown && !said.length && h("p", { class: "hint centred" }, t("history.no_comment")),
    h(Trouble, { text: problem }),
  );
}
