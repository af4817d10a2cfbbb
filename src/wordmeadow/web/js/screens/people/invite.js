// The three ways in: the code, the QR code and the link.

import { linkTo, server } from "../../lib/api.js";
import { around, t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { CopyButton, ShareButton } from "../../ui/copy.js";
import { Dialog } from "../../ui/dialog.js";
import { TextField } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/types.js").Session} Session */

/** The address as people type it. */
export const shortAddress = () => server.address.replace(/^https?:\/\/|\/$/g, "");

/** @param {{code: string}} props */
export function Code({ code }) {
  const letters = [...code];
  return h(
    "div",
    { class: "code", role: "img", "aria-label": t("room.code", { letters: letters.join(" ") }) },
    letters.map((letter) => h("span", null, letter)),
  );
}

/** @param {{session: Session, children?: import("preact").ComponentChildren}} props */
export function Invitation({ session, children }) {
  const { code, settings } = session.room;
  const warning = settings.locked && t("room.locked");
  return h(WaysIn, { code, qr: `api/rooms/${session.key}/qr.svg`, warning }, children);
}

/**
 * @param {{code: string | null, qr: string, warning: string | false,
 *   children?: import("preact").ComponentChildren}} props `qr` is the address of the picture.
 */
export function WaysIn({ code, qr, warning, children }) {
  return h(
    "div",
    { class: "invitation" },
    h(
      "div",
      { class: "stack invitation-words" },
      code && [
        h(
          "p",
          null,
          around("room.go_to", "address", h("b", { class: "address", dir: "ltr" }, shortAddress())),
        ),
        h(Code, { code }),
      ],
      h("p", { class: "hint" }, t(`room.reach_${server.reach}`)),
      warning && h(Note, { tone: "warning" }, warning),
      children,
    ),
    h("img", { class: "qr", src: qr, alt: t("room.qr") }),
  );
}

/** @param {{label: string, link: string}} props */
export function LinkBox({ label, link }) {
  const input = {
    readOnly: true,
    dir: "ltr",
    onFocus: (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select(),
  };
  return h(
    TextField,
    { label, value: link, onInput: () => {}, input },
    h(CopyButton, { text: link, label: t("room.copy_link") }),
  );
}

/** @param {import("../../session/roles.js").SheetProps} props */
export function InviteSheet({ session, onClose }) {
  const link = linkTo(`room/${session.key}`);
  return h(
    Dialog,
    { title: t("room.invite"), onClose },
    h(Invitation, { session }),
    h(LinkBox, { label: t("room.link"), link }),
    h(ShareButton, { data: { title: t("page.name"), url: link } }),
    server.tunnel && h(Note, { tone: "warning" }, t("room.reach_tunnel")),
    server.reach !== "anyone" && h(Note, null, t("room.reach_wider")),
    h("p", { class: "hint" }, t("room.invite_screen")),
    !session.tableOnly && [
      h(
        Button,
        { icon: "screen", onClick: () => window.open(`#/room/${session.key}/table`, "_blank", "noopener") },
        t("room.table_view"),
      ),
      h("p", { class: "hint" }, t("room.table_view_hint")),
    ],
  );
}
