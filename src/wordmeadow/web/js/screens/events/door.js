// Joining an event with a name, or getting one's place back on another phone.

import { Refusal } from "../../lib/api.js";
import { recall, remember } from "../../lib/remembered.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Form, Trouble } from "../../ui/form.js";
import { NameField } from "../../ui/name-field.js";
import { Note } from "../../ui/note.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Code } from "../people/invite.js";
import { ask } from "./follow.js";

/** @param {{place: import("../../session/protocol.js").PlaceView, removed: boolean}} props */
export function EventDoor({ place: { about, asking_for: askingFor }, removed }) {
  const [name, setName] = useState(() => recall("name"));
  const [taken, setTaken] = useState("");
  const [withdrawn, setWithdrawn] = useState(false);
  const { run, busy, problem } = useTask();
  const asked = useRef(false);
  asked.current ||= Boolean(askingFor);
  const withdraw = () =>
    run(async () => {
      await ask(about.event, "leave");
      setWithdrawn(true);
    });
  const join = () =>
    run(async () => {
      try {
        await ask(about.event, "join", { name });
      } catch (error) {
        if (error instanceof Refusal && error.reason === "refusal.name_taken") setTaken(name);
        throw error;
      }
      remember("name", name.trim());
    });
  const askForSeat = () =>
    run(async () => {
      asked.current = false;
      setWithdrawn(false);
      await ask(about.event, "ask_for_seat", { name });
    });
  // With a remembered name, a keyboard that springs up would only be in the way.
  const [input] = useState(() => ({ ref: (/** @type {HTMLElement | null} */ box) => name || box?.focus() }));

  const waiting = askingFor && [
    h("div", { role: "status" }, h(Note, null, t("event.asking", { name: askingFor }))),
    h(Trouble, { text: problem }),
    h(Button, { onClick: withdraw }, t("door.withdraw")),
  ];
  const form = h(
    Form,
    { onSubmit: about.locked ? askForSeat : join },
    removed && h(Note, { tone: "warning" }, t("event.removed")),
    asked.current && !withdrawn && !busy && h(Note, { tone: "warning" }, t("event.request_refused")),
    about.locked && h(Note, { tone: "warning" }, t("event.locked_hint")),
    h(NameField, { value: name, onInput: setName, problem, input }),
    problem && taken === name && h("p", { class: "hint" }, t("event.namesake")),
    !about.locked &&
      h(Button, { kind: "primary", size: "large", type: "submit", disabled: busy }, t("event.join")),
    (about.locked || (taken && taken === name)) &&
      h(Button, { icon: "phone", disabled: busy, onClick: askForSeat }, t("event.is_me")),
  );
  return h(
    "div",
    { class: "panel stack door" },
    about.code && h(Code, { code: about.code }),
    h("h1", { dir: "auto" }, about.title || t("event.welcome")),
    waiting || form,
  );
}
