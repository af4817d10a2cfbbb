// Links that lead on by way of a request: a join code, a puzzle, and an organiser's private link.

import { call } from "../../lib/api.js";
import { go } from "../../lib/navigation.js";
import { recall } from "../../lib/remembered.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Waiting } from "../../ui/lazy.js";
import { DeadEnd, Page } from "../../ui/page.js";
import { useEffect } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { today } from "../daily/days.js";
import { dailyLanguage, mustChooseLanguage } from "../daily/language.js";
import { notePlayingAlone } from "../daily/today.js";

/** @param {string} code A Japanese keyboard types it in full-width letters. */
export const findRoom = (code) => call("GET", `api/codes/${encodeURIComponent(code.normalize("NFKC"))}`);

/** @param {{room?: string, event?: string}} found */
export const routeTo = ({ room, event }) => (event ? `event/${event}` : `room/${room}`);

/** @param {{find: () => Promise<Parameters<typeof routeTo>[0]>}} props */
function Arrival({ find }) {
  const { run, problem } = useTask();
  const from = location.hash;
  const arrive = () =>
    run(async () => {
      const route = routeTo(await find());
      if (location.hash === from) go(route, { replace: true });
    });
  useEffect(() => void arrive(), []);
  return problem
    ? h(DeadEnd, { text: problem }, h(Button, { onClick: arrive }, t("page.try_again")))
    : h(Page, null, h(Waiting, { text: t("page.loading") }));
}

/** @param {{code: string}} props */
export const ByCode = ({ code }) => h(Arrival, { find: () => findRoom(code) });

/**
 * A link with a day leads to one puzzle. One without leads to today's, in this device's language.
 * @param {{game?: string, day?: string, language?: string}} props
 */
export function ByDay({ game, day, language }) {
  const undecided = !day && mustChooseLanguage();
  useEffect(() => void (undecided && go("dailies", { replace: true })), []);
  if (undecided) return null;
  const puzzle = day ? { day, language } : { day: today(), language: dailyLanguage() };
  const find = async () => {
    const found = await call("POST", "api/daily", { name: recall("name") || null, game, ...puzzle });
    notePlayingAlone();
    return found;
  };
  return h(Arrival, { find });
}

/** @param {{path: string}} props */
export const ByPuzzle = ({ path }) =>
  h(Arrival, { find: () => call("POST", path, { name: recall("name") || null }) });

/**
 * The secret leaves the address bar as soon as it has been used.
 * @param {{event: string, secret: string}} props
 */
export const ByPrivateLink = ({ event, secret }) =>
  h(Arrival, { find: () => call("POST", `api/events/${event}/organise`, { secret }) });
