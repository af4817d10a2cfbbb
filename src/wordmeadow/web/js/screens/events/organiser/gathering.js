// Before there are tables: the way in, who has come, and what will be played.

import { linkTo } from "../../../lib/api.js";
import { t } from "../../../lib/text.js";
import { Button } from "../../../ui/button.js";
import { classes } from "../../../ui/classes.js";
import { Dialog } from "../../../ui/dialog.js";
import { h } from "../../../vendor/preact.js";
import { LinkBox, shortAddress, WaysIn } from "../../people/invite.js";
import { PersonButtons, guestSheet } from "./people.js";
import { SetUp } from "./set-up.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** Beyond these numbers of people, names are drawn smaller. */
const CROWDS = { many: 40, throng: 100 };

/** @param {{overview: import("./desk.js").Overview}} props */
const Invitation = ({ overview: { event, code, locked } }) =>
  h(WaysIn, { code, qr: `api/events/${event}/qr.svg`, warning: locked && t("event.locked_note") });

/** @param {Desk} desk */
export function Gathering(desk) {
  const { overview, open } = desk;
  const { title, people, count } = overview;
  const crowd = Object.entries(CROWDS).map(([name, beyond]) => people.length > beyond && name);
  return h(
    "div",
    { class: "gathering" },
    h("h1", { dir: "auto" }, title || t("event.gather")),
    h(
      "section",
      { class: "panel gathering-way", "aria-label": t("room.invite") },
      h(Invitation, { overview }),
    ),
    h(
      "section",
      { class: classes("panel stack gathering-people", ...crowd) },
      h(
        "div",
        { class: "row spread" },
        h("h2", null, count ? t("event.joined", { count }) : t("event.waiting_for_people")),
        h(
          Button,
          { size: "small", icon: "plus", onClick: () => open(guestSheet(null)) },
          t("event.add_guest"),
        ),
      ),
      people.length
        ? h(PersonButtons, { ...desk, people })
        : h("p", { class: "muted" }, t("event.names_appear")),
    ),
    h("section", { class: "panel stack gathering-game", "aria-label": t("event.set_up") }, h(SetUp, desk)),
  );
}

/**
 * The code, for latecomers. It opens the whole invitation.
 * @param {Desk} desk
 */
export function WayIn({ overview: { code }, open }) {
  return h(
    "button",
    { class: "brand way-in", type: "button", "aria-haspopup": "dialog", onClick: () => open(InviteSheet) },
    h("span", { class: "way-in-address", dir: "ltr" }, shortAddress()),
    h("span", { class: "brand-code" }, code),
  );
}

/** @param {import("./desk.js").SheetProps} props */
export function InviteSheet({ overview, onClose }) {
  return h(
    Dialog,
    { title: t("room.invite"), onClose },
    h(Invitation, { overview }),
    h(LinkBox, { label: t("event.link"), link: linkTo(`event/${overview.event}`) }),
  );
}
