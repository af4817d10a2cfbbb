// Ending a game early takes both sides (F14).

import { t } from "../../lib/text.js";
import { actorsAmong } from "../../play/seats.js";
import { Button } from "../../ui/button.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { ConfirmEnd, OfferToEnd } from "../field/notices.js";
import { other } from "../field/turns.js";

/** @param {import("./screen.js").Step} step */
export function Offer({ session, view }) {
  const [side] = view.offers_to_end;
  return h(
    "div",
    { class: "banners" },
    side &&
      h(OfferToEnd, {
        session,
        offerers: view.sides[side],
        answerers: view.sides[other(side)],
        text: t("together.offered", { side }),
        warning: t("together.end_text"),
      }),
  );
}

/** @param {import("./screen.js").Step} step */
export function OfferButton({ session, view }) {
  const [asking, setAsking] = useState(false);
  const [seat] = actorsAmong(session, [...view.sides.A, ...view.sides.B]);
  if (!seat || view.phase === "over" || view.offers_to_end.length) return null;
  return [
    h(Button, { kind: "quiet", size: "small", onClick: () => setAsking(true) }, t("field.offer_end")),
    asking &&
      h(ConfirmEnd, { session, seat, warning: t("together.end_text"), onClose: () => setAsking(false) }),
  ];
}
