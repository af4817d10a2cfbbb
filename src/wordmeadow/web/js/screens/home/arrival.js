// Links that lead to a room by way of a request: a join code, the daily puzzle and a friend's puzzle.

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

/** @param {string} code */
export const findRoom = (code) => call("GET", `api/codes/${encodeURIComponent(code)}`);

/** @param {{find: () => Promise<{room: string}>}} props */
function Arrival({ find }) {
  const { run, problem } = useTask();
  const from = location.hash;
  const arrive = () =>
    run(async () => {
      const { room } = await find();
      if (location.hash === from) go(`room/${room}`, { replace: true });
    });
  useEffect(() => void arrive(), []);
  return problem
    ? h(DeadEnd, { text: problem }, h(Button, { onClick: arrive }, t("page.try_again")))
    : h(Page, null, h(Waiting, { text: t("page.loading") }));
}

/** @param {{code: string}} props */
export const ByCode = ({ code }) => h(Arrival, { find: () => findRoom(code) });

/** @param {{path: string}} props */
export const ByPuzzle = ({ path }) =>
  h(Arrival, { find: () => call("POST", path, { name: recall("name") || null }) });
