import { t } from "../lib/text.js";
import { Note } from "../ui/note.js";
import { h } from "../vendor/preact.js";

/**
 * The computer says when it does not know a word, rather than bluff.
 * @param {{session: import("../session/types.js").Session}} props
 */
export function UnknownWords({ session }) {
  const words = session.table?.unknown_words ?? [];
  if (!words.length) return null;
  const sentence = words.length > 4 ? t("play.many_unknown") : t("play.unknown", { words });
  return h(Note, null, sentence);
}
