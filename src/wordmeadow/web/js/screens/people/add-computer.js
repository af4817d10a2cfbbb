import { computersKnow } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { toast } from "../../ui/announce.js";
import { Button } from "../../ui/button.js";
import { h } from "../../vendor/preact.js";

/**
 * A computer that cannot play with the words would only block the start, so the tap explains that instead.
 * @param {{session: import("../../session/types.js").Choosing, label: string, onAdd: () => unknown}} props
 */
export function AddComputer({ session, label, onAdd }) {
  const { settings } = session.room;
  const list = session.nextKind.lobby.fixedWords?.(settings) ? null : settings.own_words;
  const { language } = list ?? settings;
  const onClick = () => (computersKnow(language) ? onAdd() : toast(t("refusal.computers_need_english")));
  return h(Button, { size: "small", icon: "computer", onClick }, label);
}
