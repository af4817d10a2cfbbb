import { call } from "../../lib/api.js";
import { useTask } from "../../lib/task.js";
import { list, locale, t } from "../../lib/text.js";
import { useTurnIcon } from "../../ui/attention.js";
import { Button } from "../../ui/button.js";
import { Trouble } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { useTitle } from "../../ui/page.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/**
 * @typedef {{room: string, names: string[], game: string, playing: boolean, since: number | null,
 *   games_logged: number, alone: boolean, slow: boolean, your_turn: boolean,
 *   posed: import("../../session/protocol.js").OriginView | null}} Summary
 */

const AT_FIRST = { groups: 2, alone: 1 };
const NAMES_SHOWN = 4;

/**
 * An ordinary room that was left in mid-game has stopped waiting for anyone.
 * @param {Summary} room
 */
const isWaiting = (room) => room.slow && room.your_turn;

/**
 * This device's rooms. Those that wait for it go above `children`, and the rest below.
 * @param {{children?: import("../../vendor/preact.js").ComponentChildren}} props
 */
export function MyRooms({ children }) {
  const [rooms, setRooms] = useState(/** @type {Summary[]} */ ([]));
  const { run, problem } = useTask();
  useEffect(() => void run(async () => setRooms((await call("GET", "api/rooms")).rooms)), []);
  const waiting = rooms.filter(isWaiting);
  useTitle(waiting.length ? t("slow.your_turn") : undefined);
  useTurnIcon(waiting.length > 0);
  const rest = rooms.filter((room) => !isWaiting(room));
  return [
    waiting.length > 0 && h(RoomList, { rooms: waiting }),
    children,
    rest.length ? h(Latest, { rooms: rest }) : h(Trouble, { text: problem }),
  ];
}

/** @param {{rooms: Summary[]}} props */
const RoomList = ({ rooms }) =>
  h(
    "ul",
    { class: "plain-list my-rooms" },
    rooms.map((room) => h("li", null, h(RoomLink, room))),
  );

/**
 * Games played alone come last, and hide no group's.
 * @param {{rooms: Summary[]}} props
 */
function Latest({ rooms }) {
  const [all, setAll] = useState(false);
  const [groups, alone] = [rooms.filter((room) => !room.alone), rooms.filter((room) => room.alone)];
  const few = [...groups.slice(0, AT_FIRST.groups), ...alone.slice(0, AT_FIRST.alone)];
  return h(
    "section",
    { class: "stack" },
    h("h2", null, t("home.my_rooms")),
    h(RoomList, { rooms: all ? [...groups, ...alone] : few }),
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
function RoomLink(summary) {
  const { room, names, game, playing, since, games_logged: count, posed } = summary;
  const more = names.length - NAMES_SHOWN;
  const people = more > 1 ? [...names.slice(0, NAMES_SHOWN), t("home.others", { count: more })] : names;
  const facts = [
    t(`page.${game}`),
    playing ? t("home.playing") : count ? t("home.played", { count }) : t("home.in_lobby"),
    since && new Date(since * 1000).toLocaleDateString(locale(), { dateStyle: "medium" }),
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
    isWaiting(summary) && h("b", { class: "your-turn" }, t("slow.your_turn")),
    h(Icon, { name: "forward" }),
  );
}
