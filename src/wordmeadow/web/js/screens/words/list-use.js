import { computersKnow } from "../../lib/api.js";
import { packsOf, UNKNOWN } from "../../lib/decks.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Segments, Switch } from "../../ui/form.js";
import { LanguageSelect } from "../../ui/language-select.js";
import { Note } from "../../ui/note.js";
import { Fragment, h } from "../../vendor/preact.js";

/** @typedef {Pick<import("../../session/protocol.js").OwnWordsView, "language" | "mix" | "show_meanings">} Use */

/** @param {{on: boolean, onChange: (changes: Partial<Use>) => unknown}} props */
export const MeaningsSwitch = ({ on, onChange }) =>
  h(Switch, {
    label: t("words.show_meanings"),
    hint: t("words.show_meanings_hint"),
    on,
    onChange: (show_meanings) => onChange({ show_meanings }),
  });

/**
 * How much of a list one game holds. With no other words, `fewest` will do in place of `needed` (C27).
 * @type {(mix: Use["mix"], words: {count: number, needed: number, fewest: number}) => string}
 */
function fitOf(mix, { count, needed, fewest }) {
  const share = mix === "mixed" ? Math.ceil(needed / 2) : needed;
  const details = { count, needed, share };
  if (share > 0 && count > share) return t(`words.mix_${mix}_long`, details);
  if (mix === "mixed" && count < share) return t("words.mix_mixed_short", details);
  if (mix === "alone" && count >= fewest && count < needed) return t("words.mix_alone_short", details);
  return t(`words.mix_${mix}_hint`);
}

/**
 * How a list is played: in which language, whether with words of the pack, and whether with its meanings.
 * @param {Use & {count: number, meanings: number, needed: number, fewest: number,
 *   onChange: (changes: Partial<Use>) => unknown}} props
 */
export function ListUse({ language, mix: wanted, show_meanings, count, meanings, needed, fewest, onChange }) {
  const hasDeck = language === UNKNOWN || packsOf(language).length > 0;
  const mix = hasDeck ? wanted : "alone";
  const fit = fitOf(mix, { count, needed, fewest });
  return h(
    Fragment,
    null,
    meanings > 0 && h(MeaningsSwitch, { on: show_meanings, onChange }),
    hasDeck
      ? h(Segments, {
          label: t("words.mix"),
          hint: fit,
          options: ["alone", "mixed", "top_up"].map((value) => ({ value, label: t(`words.mix_${value}`) })),
          value: mix,
          onChange: (value) => onChange({ mix: value }),
        })
      : count >= fewest && [
          h(Note, null, t("words.no_deck")),
          count < needed && h("p", { class: "hint" }, fit),
        ],
    mix === "alone" &&
      count < fewest && [
        h(
          Note,
          { tone: "warning" },
          t(`refusal.${hasDeck ? "too_few_words" : "no_deck"}`, { needed: fewest, count }),
        ),
        hasDeck &&
          h(Button, { kind: "sunny", onClick: () => onChange({ mix: "top_up" }) }, t("words.top_up_offer")),
      ],
    h(LanguageSelect, {
      label: t("words.language"),
      hint: computersKnow(language) ? undefined : t("words.no_computers"),
      value: language,
      onChange: (value) => onChange({ language: value }),
    }),
  );
}
