// Playing one seat from a phone and a computer alike.

import { linkTo } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { CopyButton } from "../../ui/copy.js";
import { Dialog } from "../../ui/dialog.js";
import { Note } from "../../ui/note.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @param {import("../../session/roles.js").SheetProps} props */
export function SecondDeviceSheet({ session: { key, you, act }, onClose }) {
  // A token from an earlier visit may have run out, so only a fresh one is shown.
  const [fresh, setFresh] = useState(false);
  useEffect(() => void act({ type: "make_device_link" }).then((problem) => setFresh(!problem)), []);
  const token = fresh && you.device_link;
  return h(
    Dialog,
    { title: t("menu.second_device"), onClose },
    token && [
      h("p", null, t("slow.device_hint")),
      h("img", {
        class: "qr device-qr",
        src: `api/rooms/${key}/device.svg?${token.slice(0, 4)}`,
        alt: t("room.qr"),
      }),
      h(CopyButton, { text: linkTo(`room/${key}/device/${token}`) }, t("room.copy_link")),
      h(Note, { tone: "warning" }, t("slow.device_private")),
    ],
    you.second_devices > 0 && [
      h("p", { role: "status" }, t("slow.devices", { count: you.second_devices })),
      h(
        Button,
        { class: "grave", icon: "trash", onClick: () => act({ type: "forget_devices" }) },
        t("slow.forget_devices"),
      ),
    ],
  );
}
