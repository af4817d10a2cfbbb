// Routes live after the #, so the server has one page to serve and any sub-path works.

import { go } from "../lib/navigation.js";
import { ByCode, ByDay, ByPrivateLink, ByPuzzle } from "../screens/home/arrival.js";
import { HomeScreen } from "../screens/home/screen.js";
import { SendScreen } from "../screens/home/send.js";
import { RoomScreen } from "../screens/room/screen.js";
import { lazy } from "../ui/lazy.js";
import { NoSuchPage } from "../ui/page.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { Fragment, h } from "../vendor/preact.js";

const LessonScreen = lazy(
  async () => (await import("../screens/learn/lesson.js")).LessonScreen,
  "walk",
  "learn",
);
const RulesScreen = lazy(async () => (await import("../screens/learn/rules.js")).RulesScreen, "learn");
const PrintScreen = lazy(async () => (await import("../screens/print/screen.js")).PrintScreen, "print");
const CompanionScreen = lazy(
  async () => (await import("../screens/companion/screen.js")).CompanionScreen,
  "companion",
);
const DailiesScreen = lazy(async () => (await import("../screens/daily/screen.js")).DailiesScreen, "daily");
const EventList = lazy(async () => (await import("../screens/events/list.js")).EventList, "event");
const EventScreen = lazy(async () => (await import("../screens/events/screen.js")).EventScreen, "event");

/** @type {[RegExp, (...parts: string[]) => import("preact").ComponentChild][]} */
const ROUTES = [
  [/^$/, () => h(HomeScreen, null)],
  [/^room\/([\w-]+)(?:\/(screen|table))?$/, (roomKey, form) => h(RoomScreen, { roomKey, form })],
  [/^room\/(\w+)\/device\/(\w+)$/, (roomKey, token) => h(RoomScreen, { roomKey, token })],
  [/^send$/, () => h(SendScreen, null)],
  [/^join\/(\w+)$/, (code) => h(ByCode, { code })],
  [/^events$/, () => h(EventList, null)],
  [/^event\/(\w+)(?:\/(play|results|\d+))?$/, (event, part) => h(EventScreen, { event, part })],
  [/^organise\/(\w+)\/(\w+)$/, (event, secret) => h(ByPrivateLink, { event, secret })],
  [
    /^daily(?:\/(\w+)(?:\/(\d{4}-\d\d-\d\d)(?:\/([a-z]{2,3}))?)?)?$/,
    (game, day, language) => h(ByDay, { game, day, language }),
  ],
  [/^dailies$/, () => h(DailiesScreen, null)],
  [/^puzzle\/(\w+)$/, (puzzle) => h(ByPuzzle, { path: `api/puzzles/${puzzle}` })],
  [/^try\/(\w+)$/, (room) => h(ByPuzzle, { path: `api/rooms/${room}/own-try` })],
  [/^learn\/(\w+)$/, (game) => h(LessonScreen, { game, onDone: () => go("") })],
  [/^rules$/, () => h(RulesScreen, null)],
  [/^print$/, () => h(PrintScreen, null)],
  [/^companion(?:\/(\w+))?$/, (game) => h(CompanionScreen, { game })],
];

const currentRoute = () => location.hash.replace(/^#\/?|\/$/g, "");

/** @param {string} route */
function screenFor(route) {
  for (const [pattern, screen] of ROUTES) {
    const match = pattern.exec(route);
    if (match) return screen(...match.slice(1));
  }
  return h(NoSuchPage, null);
}

export function Router() {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = () => setRoute(currentRoute());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  // Not by a second `render`, after which Preact would give out the same ids again.
  const [, setChanges] = useState(0);
  useEffect(() => {
    const redraw = () => setChanges((count) => count + 1);
    addEventListener("textchange", redraw);
    return () => removeEventListener("textchange", redraw);
  }, []);
  return h(Fragment, { key: route }, screenFor(route));
}
