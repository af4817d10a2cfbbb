// Chat, and the notices that keep changes of seats in view of everyone.

import { worded } from "../../lib/api.js";
import { useKept } from "../../lib/kept.js";
import { preferences } from "../../lib/preferences.js";
import { play } from "../../lib/sound.js";
import { speak } from "../../lib/speech.js";
import { t } from "../../lib/text.js";
import { isOwnLine, ownSeat } from "../../session/roles.js";
import { announce, toast } from "../../ui/announce.js";
import { Avatar } from "../../ui/avatar.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Form, TextField } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { ChatDock } from "./chat-dock.js";
import { ReactionButtons } from "./reactions.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {import("../../session/protocol.js").ChatLineView} Line */

const LONGEST_LINE = 300;
const LONGEST_GLIMPSE = 90;
const GLIMPSE_MS = 6000;
/** The lobby's list of players shows these well enough. */
const SHOWN_BY_LOBBY = ["notice.joined", "notice.screen_joined", "notice.renamed"];

/** @param {Line} line */
const noticeOf = ({ notice, details }) => worded({ reason: notice ?? "", details: details ?? {} });

/** @param {Line} line */
function glimpseOf({ name, text }) {
  const letters = [...(text ?? "")];
  const short = letters.length > LONGEST_GLIMPSE ? `${letters.slice(0, LONGEST_GLIMPSE).join("")}…` : text;
  return t("chat.glimpse", { name, text: short });
}

/** @type {(session: Session, line: Line) => import("../../ui/avatar.js").Face} */
const speakerOf = ({ room }, { name, person }) => ({
  name: name ?? "",
  avatar: room.seats.find((seat) => seat.person === person)?.avatar,
});

/**
 * Tell the player of each new line, and count the messages that they have not read.
 * @param {Session} session
 * @param {boolean} reading Whether the chat is open.
 */
export function useLines(session, reading) {
  const { lines } = session;
  const last = lines.at(-1)?.number ?? 0;
  const told = useRef(last);
  const read = useRef(last);
  const [glimpsed, setGlimpsed] = useState(/** @type {Line | null} */ (null));
  if (reading) read.current = last;

  useEffect(() => {
    const timer = setTimeout(() => setGlimpsed(null), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [glimpsed]);

  useEffect(() => {
    for (const line of lines.filter((each) => each.number > told.current && !isOwnLine(session, each))) {
      const text = line.notice ? noticeOf(line) : glimpseOf(line);
      // The board shows a move as it is made.
      if (line.notice?.startsWith("news.")) continue;
      if (!session.table && SHOWN_BY_LOBBY.includes(line.notice ?? "")) {
        announce(text);
        continue;
      }
      if (!line.notice) play("message");
      if (!line.notice && !reading) {
        setGlimpsed(line);
        announce(text);
        continue;
      }
      if (!reading) toast(text);
      if (preferences().readAloud) speak(text);
    }
    told.current = last;
  }, [last]);

  return {
    unread: lines.filter((line) => line.number > read.current && line.text && !isOwnLine(session, line))
      .length,
    glimpse: glimpsed && !reading ? { ...speakerOf(session, glimpsed), text: glimpseOf(glimpsed) } : null,
  };
}

/**
 * Why this device may not speak, if it may not (C12, F10).
 * @param {Session} session
 */
export function silence(session) {
  const own = ownSeat(session);
  if (!own) return t("chat.no_seat");
  if (own.muted) return t("refusal.muted");
  return session.kind && session.table?.silenced.includes(own.id) ? t(session.kind.table.silenced) : "";
}

/** @type {(session: Session) => Line[]} */
const unsentLines = (session) => {
  const { name, person } = ownSeat(session) ?? {};
  return session.unanswered.flatMap(({ action }) =>
    action.type === "say" ? [{ number: 0, at: 0, name, person, text: action.text }] : [],
  );
};

/** @param {{session: Session, asked: boolean, onClose: () => void}} props `asked` unless it opened by itself. */
export function Chat({ session, asked, onClose }) {
  const { chat, reactions } = session.room.settings;
  const log = useRef(/** @type {HTMLDivElement | null} */ (null));
  const silent = silence(session);
  const unsent = unsentLines(session);
  // A phone's keyboard shortens the log, which must still end on the latest line.
  useEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => target.scrollTo(0, target.scrollHeight));
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, [session.lines.at(-1)?.number, unsent.length]);
  return h(
    ChatDock,
    { title: t(chat ? "chat.title" : "chat.reactions"), asked, onClose },
    h(
      "div",
      { class: "chat-log stack", ref: log, role: "log", tabindex: 0, "aria-label": t("chat.log") },
      session.lines.map((line) =>
        h(ChatLine, {
          line,
          face: speakerOf(session, line),
          own: isOwnLine(session, line),
          key: line.number,
        }),
      ),
      unsent.map((line) => h(ChatLine, { line, face: speakerOf(session, line), own: true })),
      unsent.length > 0 && !session.connected && h("p", { class: "chat-notice hint" }, t("chat.unsent")),
    ),
    !silent && reactions && h(ReactionButtons, { session }),
    h(
      "div",
      { class: "chat-say" },
      silent || !chat ? h(Note, null, silent || t("refusal.chat_off")) : h(SayForm, { session }),
    ),
  );
}

/** @param {{line: Line, face: import("../../ui/avatar.js").Face, own: boolean}} props */
function ChatLine({ line, face, own }) {
  const { text, details } = line;
  if (line.notice) {
    const table = details?.room_key && h("a", { href: `#/room/${details.room_key}` }, t("chat.go_to_table"));
    return h("p", { class: "chat-notice hint" }, noticeOf(line), table && [" ", table]);
  }
  return h(
    "div",
    { class: classes("chat-line", own && "own") },
    h(Avatar, face),
    h("div", { class: "bubble" }, h("bdi", { class: "hint" }, face.name), " ", h("p", { dir: "auto" }, text)),
  );
}

/** @param {{session: Session}} props */
function SayForm({ session }) {
  /** @type {ReturnType<typeof useKept<string>>} */
  const [typed, keep] = useKept(`chat.${session.key}`);
  const [problem, setProblem] = useState("");
  const text = typed ?? "";
  const latest = useRef(text);
  latest.current = text;
  const [form] = useState({ open: true });
  useEffect(() => () => (form.open = false), []);

  /** @param {string} next */
  function setText(next) {
    latest.current = next;
    keep(next || null);
  }

  // A line leaves the box at once, to make way for the next, and comes back if it is refused.
  async function say() {
    setText("");
    setProblem("");
    const refusal = await session.act({ type: "say", text }, { quiet: true });
    if (!refusal) return;
    (form.open ? setProblem : toast)(worded(refusal));
    setText(`${latest.current} ${text}`.trim());
  }
  const input = { maxlength: LONGEST_LINE, enterkeyhint: "send", placeholder: t("chat.message") };
  return h(
    Form,
    { onSubmit: say },
    h(
      TextField,
      { label: t("chat.message"), value: text, onInput: setText, problem, input },
      h(Button, { kind: "primary", type: "submit", icon: "send", label: t("chat.send") }),
    ),
  );
}
