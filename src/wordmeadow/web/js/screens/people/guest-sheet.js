import { accepted, useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { seatsOf } from "../../session/roles.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Form, Select } from "../../ui/form.js";
import { NameField } from "../../ui/name-field.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/**
 * Seats a player who has no phone.
 * @param {import("../../session/roles.js").SheetProps} props
 */
export function GuestSheet({ session, onClose }) {
  const { own } = session.you;
  const phones = seatsOf(session)
    .filter((seat) => !seat.computer && !seat.guest && seat.id !== own)
    .map((seat) => ({ value: seat.id, label: t("seats.phone_of", { name: seat.name }) }));
  const [name, setName] = useState("");
  // A big screen is the last place for a private step.
  const [lender, setLender] = useState(own ? null : (phones[0]?.value ?? null));
  const { run, busy, problem } = useTask();
  const add = () =>
    run(async (signal) => {
      await accepted(session.act({ type: "add_guest", name, lender }, { quiet: true, signal }));
      onClose();
    });
  return h(
    Dialog,
    { title: t("seats.guest_title"), onClose },
    h(
      Form,
      { onSubmit: add },
      h("p", { class: "muted" }, t("seats.guest_hint")),
      h(NameField, {
        label: t("seats.guest_name"),
        value: name,
        onInput: setName,
        problem,
        input: { autofocus: true },
      }),
      phones.length > 0 &&
        h(Select, {
          label: t("seats.lender"),
          options: [{ value: null, label: t("seats.this_device") }, ...phones],
          value: lender,
          onChange: setLender,
        }),
      h(Button, { kind: "primary", type: "submit", disabled: busy }, t("seats.guest_add")),
    ),
  );
}
