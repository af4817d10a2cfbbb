import { postOnce } from "../../lib/post-once.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Trouble } from "../../ui/form.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Code } from "../people/invite.js";

/** @param {import("../../session/roles.js").SheetProps} props */
export function AnotherTableSheet({ session, onClose }) {
  const [table, setTable] = useState(/** @type {{room: string, code: string} | null} */ (null));
  const { run, busy, problem } = useTask();
  const create = () => run(async () => setTable(await postOnce(`api/rooms/${session.key}/another-table`)));
  return h(
    Dialog,
    { title: t("menu.another_table"), onClose },
    h("p", null, t(table ? "menu.another_table_ready" : "menu.another_table_hint")),
    table && h(Code, { code: table.code }),
    h(Trouble, { text: problem }),
    table
      ? h(Button, { href: `#/room/${table.room}` }, t("chat.go_to_table"))
      : h(Button, { kind: "primary", disabled: busy, onClick: create }, t("menu.open_table")),
  );
}
