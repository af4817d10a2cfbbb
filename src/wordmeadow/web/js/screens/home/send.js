// Writing a puzzle for a friend, with no room to set up. They are told whom it is from, so it asks for a name.

import { usualLanguage } from "../../lib/decks.js";
import { go } from "../../lib/navigation.js";
import { postOnce } from "../../lib/post-once.js";
import { recall, remember } from "../../lib/remembered.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Form } from "../../ui/form.js";
import { NameField } from "../../ui/name-field.js";
import { Page } from "../../ui/page.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

export function SendScreen() {
  const [name, setName] = useState(() => recall("name"));
  const { run, busy, problem } = useTask();
  const begin = () =>
    run(async () => {
      const { room } = await postOnce("api/rooms", {
        name: name || " ",
        solo: "send",
        language: usualLanguage(),
      });
      remember("name", name.trim());
      go(`room/${room}`, { replace: true });
    });
  return h(
    Page,
    { title: t("slow.send"), width: "narrow" },
    h(
      Form,
      { class: "panel stack", onSubmit: begin },
      h("h1", null, t("slow.send")),
      h("p", { class: "muted" }, t("slow.send_hint")),
      h(NameField, { value: name, onInput: setName, problem }),
      h(Button, { kind: "primary", size: "large", type: "submit", disabled: busy }, t("slow.send_start")),
    ),
  );
}
