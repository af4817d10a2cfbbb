// Fetches one finished game, and opens its debrief.

import { kindOfPast } from "../../games/kinds.js";
import { Refusal } from "../../lib/api.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { gamesFrom } from "../../play/debrief/past-games.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Trouble } from "../../ui/form.js";
import { Waiting } from "../../ui/lazy.js";
import { WordLanguage } from "../../ui/word.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../session/types.js").Session} Session */
/** @typedef {import("../../session/types.js").PastGame} PastGame */

/** @param {{session: Session, number: number, onClose: () => void}} props */
export function Debrief({ session, number, onClose }) {
  const [game, setGame] = useState(/** @type {PastGame | null} */ (null));
  const { run, problem } = useTask();
  const load = () =>
    run(async () => {
      const [found] = await gamesFrom(session, number);
      if (found?.number !== number) throw new Refusal({ reason: "refusal.no_such_game", details: {} });
      setGame(found);
    });
  useEffect(() => void load(), []);

  const kind = game && kindOfPast(game);
  const title = kind ? t("history.debrief", { game: t(`page.${kind.name}`), number }) : t("history.open");
  const absent = problem
    ? [h(Trouble, { text: problem }), h(Button, { onClick: load }, t("page.try_again"))]
    : h(Waiting, { text: t("page.loading") });
  return h(
    Dialog,
    { title, paged: Boolean(kind), onClose },
    kind
      ? h(
          WordLanguage.Provider,
          { value: game.language },
          h(kind.history.Debrief, { room: session.key, game, onClose }),
        )
      : absent,
  );
}
