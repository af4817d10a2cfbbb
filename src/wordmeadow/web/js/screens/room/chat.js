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
import { Dialog } from "../../ui/dialog.js";
import { Form, TextField } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { useEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { ReactionButtons } from "./reactions.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {import("../../session/protocol.js").ChatLineView} Line */

const LONGEST_LINE = 300;
const LONGEST_GLIMPSE = 90;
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
  if (reading) read.current = last;

  useEffect(() => {
    for (const line of lines.filter((each) => each.number > told.current && !isOwnLine(session, each))) {
      const text = line.notice ? noticeOf(line) : glimpseOf(line);
      if (!session.table && SHOWN_BY_LOBBY.includes(line.notice ?? "")) {
        announce(text);
        continue;
      }
      if (!reading) toast(text);
      if (!line.notice) play("message");
      if (preferences().readAloud) speak(text);
    }
    told.current = last;
  }, [last]);

  return lines.filter((line) => line.number > read.current && line.text && !isOwnLine(session, line)).length;
}

/**
 * Why this device may not speak, if it may not (C12, F10).
 * @param {Session} session
 */
function silence(session) {
  const own = ownSeat(session);
  if (!own) return t("chat.no_seat");
  if (own.muted) return t("refusal.muted");
  return session.kind && session.table?.silenced.includes(own.id) ? t(session.kind.table.silenced) : "";
}

/** @type {(session: Session) => Line[]} */
const unsentLines = ({ unanswered, you, nameOf }) =>
  unanswered.flatMap(({ action }) =>
    action.type === "say" ? [{ number: 0, at: 0, name: nameOf(you.own), text: action.text }] : [],
  );

/** @param {import("../../session/roles.js").SheetProps} props */
export function ChatSheet({ session, onClose }) {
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
    Dialog,
    { title: t(chat ? "chat.title" : "chat.reactions"), onClose },
    h(
      "div",
      { class: "chat-log stack", ref: log, role: "log", tabindex: 0, "aria-label": t("chat.log") },
      session.lines.map((line) => h(ChatLine, { line, own: isOwnLine(session, line), key: line.number })),
      unsent.map((line) => h(ChatLine, { line, own: true })),
      unsent.length > 0 && !session.connected && h("p", { class: "chat-notice hint" }, t("chat.unsent")),
    ),
    silent && h(Note, null, silent),
    !silent && reactions && h(ReactionButtons, { session, onReact: onClose }),
    !silent && (chat ? h(SayForm, { session }) : h("p", { class: "hint" }, t("refusal.chat_off"))),
  );
}

/** @param {{line: Line, own: boolean}} props */
function ChatLine({ line, own }) {
  const { text, details } = line;
  const name = line.name ?? "";
  if (line.notice) {
    const table = details?.room_key && h("a", { href: `#/room/${details.room_key}` }, t("chat.go_to_table"));
    return h("p", { class: "chat-notice hint" }, noticeOf(line), table && [" ", table]);
  }
  return h(
    "div",
    { class: classes("chat-line", own && "own") },
    h(Avatar, { name }),
    h("div", { class: "bubble" }, h("bdi", { class: "hint" }, name), h("p", { dir: "auto" }, text)),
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
  const input = { maxlength: LONGEST_LINE, enterkeyhint: "send" };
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
