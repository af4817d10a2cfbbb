import { GAMES } from "../../games/kinds.js";
import { t } from "../../lib/text.js";
import { h } from "../../vendor/preact.js";

/**
 * @param {{session: import("../../session/types.js").Choosing, disabled?: boolean, sized?: boolean}} props
 *   `sized` says under each game how many can play it.
 */
export function GameChoice({ session, disabled, sized }) {
  const { room, act } = session;
  const { settings } = room;
  /** @param {import("../../session/kind.js").Kind} kind */
  const choice = ({ game, lobby }) =>
    h(
      "label",
      { class: "pick game-pick" },
      h("input", {
        type: "radio",
        name: "game",
        checked: settings.game === game,
        disabled,
        onChange: () => act({ type: "configure", game }),
      }),
      h("img", { src: `static/art/${game}.svg`, alt: "" }),
      h("b", { class: "display" }, t(`page.${game}`)),
      sized && h("span", null, (settings.game === game ? session.nextKind.lobby : lobby).size(settings)),
    );
  return h(
    "div",
    { class: "game-picks", role: "radiogroup", "aria-label": t("lobby.game") },
    GAMES.map(choice),
  );
}
