import { t } from "../../lib/text.js";
import { seatsOf } from "../../session/roles.js";
import { PICTURES } from "../../ui/avatar-pictures.js";
import { Avatar } from "../../ui/avatar.js";
import { useId } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

const AVATARS = /** @type {import("../../ui/avatar-pictures.js").AvatarName[]} */ (Object.keys(PICTURES));

/**
 * The pictures that a seat may have. Those of other players are out of bounds while any is free.
 * @param {{session: import("../../session/types.js").Session, seat: import("../../session/types.js").Seat}} props
 */
export function AvatarChoice({ session, seat }) {
  const group = useId();
  const taken = new Set(seatsOf(session).flatMap(({ id, avatar }) => (id === seat.id ? [] : avatar)));
  const choices = AVATARS.map((avatar) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name: group,
        "aria-label": t(`avatars.${avatar}`),
        checked: avatar === seat.avatar,
        disabled: avatar !== seat.avatar && taken.has(avatar) && taken.size < AVATARS.length,
        onChange: () => session.act({ type: "choose_avatar", player: seat.id, avatar }),
      }),
      h(Avatar, { name: seat.name, avatar }),
    ),
  );
  return h(
    "fieldset",
    { class: "control" },
    h("legend", null, t("avatars.title")),
    h("div", { class: "avatar-choice" }, choices),
  );
}
