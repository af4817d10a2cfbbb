// A question or two before a game with computers. The answers are kept for the next time.

import { server } from "../../lib/api.js";
import { computersKnowOurs, withComputers } from "../../lib/decks.js";
import { useKept } from "../../lib/kept.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Segments, Trouble } from "../../ui/form.js";
import { LanguageSelect } from "../../ui/language-select.js";
import { Note } from "../../ui/note.js";
import { h } from "../../vendor/preact.js";

/** @typedef {Record<string, string>} Answers */

/**
 * @param {{title: string, solo: string, asks: import("../../session/kind.js").Question[],
 *   onStart: (answers: Answers) => Promise<unknown>, onClose: () => void}} props
 */
export function SoloSheet({ title, solo, asks, onStart, onClose }) {
  /** @type {ReturnType<typeof useKept<Answers>>} */
  const [kept, keep] = useKept(`solo.${solo}`);
  const { run, busy, problem } = useTask();
  const answers = Object.fromEntries(
    asks.map(({ name, values, usual }) => [name, values.find((value) => value === kept?.[name]) ?? usual]),
  );
  const language = withComputers(kept?.language);
  const onClick = () => run(() => onStart({ solo, language, ...answers }));
  const actions = h(Button, { kind: "primary", icon: "play", disabled: busy, onClick }, t("solo.start"));
  const choice = h(LanguageSelect, {
    among: server.computer_languages,
    value: language,
    onChange: (value) => keep({ ...kept, language: value }),
  });
  return h(
    Dialog,
    { title, onClose, actions },
    !computersKnowOurs() && [h(Note, null, t("solo.no_computers")), choice],
    asks.map(({ name, values }) =>
      h(Segments, {
        label: t(`solo.${name}`),
        hint: t(`solo.${name}_${answers[name]}_hint`),
        options: values.map((value) => ({ value, label: t(`solo.${name}_${value}`) })),
        value: answers[name],
        onChange: (value) => keep({ ...kept, [name]: value }),
      }),
    ),
    computersKnowOurs() && choice,
    h(Trouble, { text: problem }),
  );
}
