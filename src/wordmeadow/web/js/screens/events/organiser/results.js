// What the games came to, for the whole event together (B4), and a walk through chosen puzzles.

import { kindOfPast } from "../../../games/kinds.js";
import { call } from "../../../lib/api.js";
import { useTask } from "../../../lib/task.js";
import { isolated, t } from "../../../lib/text.js";
import { Button } from "../../../ui/button.js";
import { Dialog } from "../../../ui/dialog.js";
import { Trouble } from "../../../ui/form.js";
import { Waiting } from "../../../ui/lazy.js";
import { Note } from "../../../ui/note.js";
import { Page } from "../../../ui/page.js";
import { Stepper } from "../../../ui/stepper.js";
import { useEffect, useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { tablesPlaying } from "./desk.js";

/** @typedef {import("../../../session/protocol.js").Results} Summary */
/** @typedef {import("../../../session/protocol.js").PlayedView} Played */
/** @typedef {{id: string, played: Played, page: number}} Stop One page of the walk. */

/** @param {{overview: import("./desk.js").Overview}} props */
export function Results({ overview }) {
  const { event, games } = overview;
  const [summary, setSummary] = useState(/** @type {Summary | null} */ (null));
  const [asked, setAsked] = useState(-1);
  const [stops, setStops] = useState(/** @type {Stop[]} */ ([]));
  const [walking, setWalking] = useState(false);
  const { run, busy, problem } = useTask();
  const load = () => {
    setAsked(games);
    run(async () => setSummary(await call("GET", `api/events/${event}/results`)));
  };
  useEffect(() => void (asked !== games && !busy && load()), [games, busy]);

  const playing = tablesPlaying(overview);
  return h(
    Page,
    { title: t("event.results"), width: "full" },
    h(
      "div",
      { class: "stack overview" },
      h("h1", null, t("event.results")),
      playing > 0 && h(Note, null, t("event.results_so_far", { count: playing })),
      problem && [h(Trouble, { text: problem }), h(Button, { onClick: load }, t("page.try_again"))],
      summary
        ? h(
            "div",
            { class: "event-results" },
            h(Totals, { summary }),
            h(HardWords, { summary }),
            h(Chooser, { summary, stops, onChange: setStops }),
          )
        : !problem && h(Waiting, { text: t("page.loading") }),
    ),
    h(
      "div",
      { class: "event-controls button-grid" },
      h(Button, { icon: "back", href: `#/event/${event}` }, t("event.all_tables")),
      h(
        Button,
        { icon: "download", href: `api/events/${event}/clues.csv`, download: "" },
        t("event.download"),
      ),
      h(
        Button,
        {
          kind: "primary",
          icon: "screen",
          disabled: !stops.length,
          meaning: "walk",
          onClick: () => setWalking(true),
        },
        stops.length ? t("event.walk", { count: stops.length }) : t("event.walk_none"),
      ),
    ),
    walking && h(Walk, { stops, onClose: () => setWalking(false) }),
  );
}

/** @param {{summary: Summary}} props */
function Totals({ summary: { totals, clues, games } }) {
  return h(
    "section",
    { class: "panel stack centred event-totals" },
    h("h2", null, t("event.all_of_us")),
    h("img", { src: "static/art/wreath.svg", alt: "" }),
    totals.map(({ kind, count, out_of: of }) =>
      h("p", { class: "display" }, t(`event.total_${kind}`, { count, of })),
    ),
    h(
      "p",
      { class: "muted" },
      [t("event.clue_count", { count: clues }), t("event.game_count", { count: games.length })].join(" · "),
    ),
  );
}

/** @param {{summary: Summary}} props */
function HardWords({ summary: { hard_words: words } }) {
  /** @param {Summary["hard_words"][number]} hard */
  const row = ({ word, wrong, tries }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, word)),
      h("td", { class: "hard-bar" }, h("i", { style: { width: `${(100 * wrong) / words[0].wrong}%` } })),
      h("td", { class: "muted" }, t("event.wrong_of", { wrong, tries })),
    );
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("event.hard_words")),
    h("p", { class: "hint" }, t(words.length ? "event.hard_words_hint" : "event.no_hard_words")),
    words.length > 0 && h("table", { class: "hard-words" }, h("tbody", null, words.map(row))),
  );
}

/** @param {{summary: Summary, stops: Stop[], onChange: (stops: Stop[]) => void}} props */
function Chooser({ summary, stops, onChange }) {
  /** @type {(played: Played, page: Played["pages"][number]) => import("preact").ComponentChild} */
  function choice(played, { page, writer, clues }) {
    const id = `${played.room} ${played.game.number} ${page}`;
    const others = stops.filter((stop) => stop.id !== id);
    const checked = others.length < stops.length;
    return h(
      "label",
      { key: id, class: "list-row" },
      h("input", {
        type: "checkbox",
        checked,
        onChange: () => onChange(checked ? others : [...stops, { id, played, page }]),
      }),
      h(
        "span",
        { class: "list-row-text" },
        clues.map(isolated).join(" · "),
        h("bdi", { class: "hint" }, writer),
      ),
    );
  }
  /** @param {Played} played */
  const group = (played) =>
    h(
      "fieldset",
      { key: `${played.room} ${played.game.number}` },
      h("legend", { class: "caption" }, t("event.round_table", { ...played })),
      played.pages.map((page) => choice(played, page)),
    );
  return h(
    "section",
    { class: "panel stack event-chooser" },
    h("h2", null, t("event.choose")),
    h("div", { class: "event-choices" }, summary.games.filter(({ pages }) => pages.length).map(group)),
  );
}

/** @param {{stops: Stop[], onClose: () => void}} props */
function Walk({ stops, onClose }) {
  const [at, onGo] = useState(0);
  const { id, played, page } = stops[at];
  const Debrief = kindOfPast(played.game)?.history.Debrief;
  return h(
    Dialog,
    { title: t("event.round_table", { ...played }), paged: true, onClose },
    Debrief && h(Debrief, { key: id, room: played.room, game: played.game, only: page, onClose }),
    h(Stepper, { at, count: stops.length, onGo, done: t("page.done"), onDone: onClose }),
  );
}
