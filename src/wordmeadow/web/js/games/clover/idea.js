import { t } from "../../lib/text.js";
import { seatOf } from "../../play/seats.js";
import { Button } from "../../ui/button.js";
import { h } from "../../vendor/preact.js";
import { positionsOf } from "./cards.js";
import { Meanings } from "./pairs.js";

/**
 * A computer solver moves nothing beside people, but says what it would try when one of them asks.
 * @param {import("./agreement.js").SolvingStep & {actor?: string}} props
 */
export function Idea({ session, view, puzzle, draft, actor }) {
  const computer = view.awaited.map((seat) => seatOf(session, seat)).find((seat) => seat?.computer);
  if (!computer) return null;
  const { name } = computer;
  const { idea, idea_asked: asked } = draft;

  if (!idea) {
    const ask = () => session.act({ type: "ask_idea" }, { seat: actor });
    const label = t(asked ? "clover.idea_coming" : "clover.ask_idea", { name });
    return actor
      ? h("div", { class: "actions" }, h(Button, { icon: "idea", disabled: asked, onClick: ask }, label))
      : null;
  }

  const layOut = () => {
    for (const [slot, [card, rotation]] of idea.entries()) {
      if (!draft.locked.includes(slot)) session.act({ type: "place", card, slot, rotation }, { seat: actor });
    }
  };
  return h(
    "section",
    { class: "panel stack", "aria-live": "polite" },
    h("h2", null, t("clover.idea", { name })),
    h(Meanings, { cards: puzzle.cards, clues: puzzle.clues, positions: positionsOf(puzzle.cards, idea) }),
    actor && h(Button, { icon: "idea", onClick: layOut }, t("clover.try_idea")),
  );
}
