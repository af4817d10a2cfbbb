import { GAMES, KINDS } from "../../games/kinds.js";
import { computersKnowOurs, usualLanguage } from "../../lib/decks.js";
import { go } from "../../lib/navigation.js";
import { postOnce } from "../../lib/post-once.js";
import { recall, remember } from "../../lib/remembered.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Form, TextField, Trouble } from "../../ui/form.js";
import { NameField } from "../../ui/name-field.js";
import { Page } from "../../ui/page.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { notePlayingAlone, playsAlone, Today } from "../daily/today.js";
import { findRoom, routeTo } from "./arrival.js";
import { MyRooms } from "./my-rooms.js";
import { SoloSheet } from "./solo-sheet.js";

/** @param {{name?: string | null, solo?: string, language?: string}} room */
const create = async (room) =>
  go(`room/${(await postOnce("api/rooms", { language: usualLanguage(), ...room })).room}`);

export function HomeScreen() {
  return h(
    Page,
    { width: "wide", atHome: true },
    h(
      "div",
      { class: "hero" },
      h("img", { src: "static/art/logo.svg", alt: "" }),
      h("h1", null, t("page.name")),
      h("p", null, t("home.tagline")),
    ),
    h(
      MyRooms,
      null,
      playsAlone() && h(Today, null),
      h("div", { class: "home-pair" }, h(Join, null), h(Create, null)),
    ),
    h(
      "div",
      { class: "home-pair" },
      GAMES.map((kind) => h(GameCard, { kind })),
    ),
    h(
      "nav",
      { class: "row centred", "aria-label": t("home.more") },
      h(Button, { icon: "book", href: "#/rules" }, t("home.rules")),
      h(Button, { icon: "print", href: "#/print" }, t("home.print")),
      h(Button, { icon: "list", href: "#/companion" }, t("home.companion")),
      h(Button, { icon: "people", href: "#/events" }, t("home.event")),
    ),
  );
}

function Join() {
  const [code, setCode] = useState("");
  const [empty, setEmpty] = useState(false);
  const { run, busy, problem } = useTask();
  const letters = code.replace(/[^\p{L}\p{N}]/gu, "");
  const join = () => {
    setEmpty(!letters);
    if (letters) run(async () => go(routeTo(await findRoom(letters))));
  };
  const input = {
    class: "code-input",
    dir: "ltr",
    maxlength: 12,
    autocapitalize: "characters",
    // With the capital it is set as an attribute. The property is a boolean, to which "off" is true.
    autoCorrect: "off",
    spellcheck: false,
    enterkeyhint: "go",
  };
  return h(
    Form,
    { class: "panel stack", onSubmit: join },
    h("h2", null, t("home.join_title")),
    h(
      TextField,
      {
        label: t("home.code"),
        value: code,
        onInput: setCode,
        problem: empty ? t("home.no_code") : problem,
        input,
      },
      h(Button, { kind: "sunny", type: "submit", disabled: busy }, t("home.join")),
    ),
    h("p", { class: "hint" }, t("home.join_hint")),
  );
}

function Create() {
  const [name, setName] = useState(() => recall("name"));
  const { run, busy, problem } = useTask();
  const host = () =>
    run(async () => {
      await create({ name });
      remember("name", name.trim());
    });
  return h(
    Form,
    { class: "panel stack", onSubmit: host },
    h("h2", null, t("home.create_title")),
    h(
      NameField,
      { value: name, onInput: setName, problem },
      h(Button, { kind: "primary", type: "submit", disabled: busy }, t("home.create")),
    ),
    h(
      Button,
      { kind: "quiet", size: "small", class: "aside", icon: "screen", onClick: () => run(() => create({})) },
      t("home.big_screen"),
    ),
  );
}

/** @param {{kind: import("../../session/kind.js").Kind}} props */
function GameCard({ kind: { name: game } }) {
  const { run, busy, problem } = useTask();
  const [sheet, setSheet] = useState(/** @type {import("preact").ComponentChild} */ (null));
  /** @param {Record<string, string>} wish */
  const start = (wish) => create({ name: recall("name") || null, ...wish }).then(notePlayingAlone);

  const alone = KINDS.flatMap((kind) => (kind.game === game && kind.alone) || []);
  const ways = alone.map(({ icon, label, ...way }) => {
    if ("href" in way) return h(Button, { icon, ...way }, t(label));
    const { solo, asks = [] } = way;
    const onClose = () => setSheet(null);
    const onClick = () =>
      asks.length || !computersKnowOurs()
        ? setSheet(h(SoloSheet, { title: t(label), solo, asks, onStart: start, onClose }))
        : run(() => start({ solo }));
    return h(Button, { icon, disabled: busy, onClick }, t(label));
  });
  const card = h(
    "section",
    { class: "panel stack game-card" },
    h(
      "div",
      { class: "game-card-head" },
      h("img", { src: `static/art/${game}.svg`, alt: "" }),
      h(
        "div",
        null,
        h("h2", null, t(`page.${game}`)),
        h("p", null, t(`page.${game}_pitch`)),
        h("a", { href: `#/learn/${game}` }, t("home.learn", { game: t(`page.${game}`) })),
      ),
    ),
    h("h3", null, t(`home.alone_${game}`)),
    h("div", { class: "button-grid" }, ways),
    h(Trouble, { text: problem }),
  );
  return [card, sheet];
}
