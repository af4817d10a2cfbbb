import { call } from "../../lib/api.js";
import { useTask } from "../../lib/task.js";
import { list, t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Trouble } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/**
 * @typedef {{room: string, names: string[], game: string, playing: boolean, since: number | null,
 *   games_logged: number, alone: boolean, posed: import("../../session/protocol.js").OriginView | null}} Summary
 */

const AT_FIRST = { groups: 2, alone: 1 };
const NAMES_SHOWN = 4;

/** The rooms that this device has been in, latest first. Games played alone come last, and hide no group's. */
export function MyRooms() {
  const [rooms, setRooms] = useState(/** @type {Summary[]} */ ([]));
  const [all, setAll] = useState(false);
  const { run, problem } = useTask();
  useEffect(() => void run(async () => setRooms((await call("GET", "api/rooms")).rooms)), []);
  if (!rooms.length) return h(Trouble, { text: problem });
  const [groups, alone] = [rooms.filter((room) => !room.alone), rooms.filter((room) => room.alone)];
  const few = [...groups.slice(0, AT_FIRST.groups), ...alone.slice(0, AT_FIRST.alone)];
  return h(
    "section",
    { class: "stack" },
    h("h2", null, t("home.my_rooms")),
    h(
      "ul",
      { class: "plain-list my-rooms" },
      (all ? [...groups, ...alone] : few).map((room) => h("li", null, h(RoomLink, room))),
    ),
    rooms.length > few.length &&
      h(
        Button,
        {
          kind: "quiet",
          size: "small",
          class: "aside",
          icon: all ? "up" : "down",
          onClick: () => setAll(!all),
        },
        all ? t("home.fewer_rooms") : t("home.all_rooms", { count: rooms.length }),
      ),
  );
}

/** @param {Summary} summary */
function RoomLink({ room, names, game, playing, since, games_logged: count, posed }) {
  const more = names.length - NAMES_SHOWN;
  const people = more > 1 ? [...names.slice(0, NAMES_SHOWN), t("home.others", { count: more })] : names;
  const facts = [
    t(`page.${game}`),
    playing ? t("home.playing") : count ? t("home.played", { count }) : t("home.in_lobby"),
    since &&
      new Date(since * 1000).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" }),
  ];
  return h(
    "a",
    { class: "my-room", href: `#/room/${room}` },
    h("img", { src: `static/art/${game}.svg`, alt: "" }),
    h(
      "span",
      null,
      h("b", null, posed ? t(`room.posed_${posed.kind}`) : list(people) || t("home.nobody")),
      h("span", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    ),
    h(Icon, { name: "forward" }),
  );
}
