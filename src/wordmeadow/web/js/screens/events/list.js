// Where an organiser begins: a new event, or one of this device's earlier ones.

import { call } from "../../lib/api.js";
import { usualLanguage } from "../../lib/decks.js";
import { go } from "../../lib/navigation.js";
import { postOnce } from "../../lib/post-once.js";
import { useTask } from "../../lib/task.js";
import { locale, t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Trouble } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Page } from "../../ui/page.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/protocol.js").EventView & {organiser: boolean, opened_at: number}} Listed */

const STEPS = /** @type {const} */ ([
  ["qr", "event.step_join"],
  ["shuffle", "event.step_tables"],
  ["download", "event.step_results"],
]);

/** @param {{like?: string}} [options] */
export const openEvent = async (options = {}) =>
  go(`event/${(await postOnce("api/events", { language: usualLanguage(), ...options })).event}`);

export function EventList() {
  const [events, setEvents] = useState(/** @type {Listed[]} */ ([]));
  const [loading, opening] = [useTask(), useTask()];
  useEffect(() => void loading.run(async () => setEvents((await call("GET", "api/events")).events)), []);
  return h(
    Page,
    { title: t("event.run") },
    h(
      "div",
      { class: "panel stack event-pitch" },
      h("h1", null, t("event.run")),
      h("p", { class: "muted" }, t("event.pitch")),
      h(
        "ul",
        { class: "plain-list" },
        STEPS.map(([icon, text]) => h("li", { class: "list-row" }, h(Icon, { name: icon }), t(text))),
      ),
      h(
        Button,
        {
          kind: "primary",
          size: "large",
          disabled: opening.busy,
          onClick: () => opening.run(() => openEvent()),
        },
        t("event.new"),
      ),
      h(Trouble, { text: opening.problem || loading.problem }),
    ),
    events.length > 0 &&
      h(
        "section",
        { class: "stack" },
        h("h2", null, t("event.yours")),
        h(
          "ul",
          { class: "plain-list stack" },
          events.map((each) =>
            h(Earlier, { ...each, onAgain: () => opening.run(() => openEvent({ like: each.event })) }),
          ),
        ),
      ),
  );
}

/** @param {Listed & {onAgain: () => unknown}} props */
function Earlier({ event, title, kind, count, organiser, opened_at: opened, onAgain }) {
  const day = new Date(opened * 1000).toLocaleDateString(locale(), {
    dateStyle: "medium",
  });
  return h(
    "li",
    { class: "event-earlier" },
    h(
      "a",
      { class: "my-room", href: `#/event/${event}` },
      h("img", { src: `static/art/${kind}.svg`, alt: "" }),
      h(
        "span",
        null,
        h("b", { dir: "auto" }, title || t(`page.${kind}`)),
        h("span", { class: "hint" }, [day, t("event.people", { count })].join(" · ")),
      ),
      h(Icon, { name: "forward" }),
    ),
    organiser && h(Button, { size: "small", icon: "copy", onClick: onAgain }, t("event.again")),
  );
}
