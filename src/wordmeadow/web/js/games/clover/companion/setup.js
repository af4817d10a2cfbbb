// Who is at the table, and what they agree on before the deal.

import { t } from "../../../lib/text.js";
import { useKept } from "../../../play/companion/keeping.js";
import { Button } from "../../../ui/button.js";
import { Form, Segments, Select, Switch, Trouble } from "../../../ui/form.js";
import { NameField } from "../../../ui/name-field.js";
import { h } from "../../../vendor/preact.js";

/**
 * @typedef {{players: string[], first: number | null, decoys: number, remedy: boolean,
 *   puzzle_night: boolean}} Setup
 */

const [FEWEST, MOST] = [2, 6];

/** @type {Setup} */
const USUAL = { players: ["", "", ""], first: null, decoys: 1, remedy: true, puzzle_night: false };

/** @param {{problem: string, onStart: (setup: Setup) => unknown}} props */
export function CloverSetup({ problem, onStart }) {
  const [kept, keep] = useKept("clover-setup");
  /** @type {Setup} */
  const setup = { ...USUAL, ...kept };
  const { players, first } = setup;
  /** @param {Partial<Setup>} changes */
  const change = (changes) => keep({ ...setup, ...changes });
  const named = players.flatMap((name, seat) => (name.trim() ? [{ value: seat, label: name }] : []));
  const chosen = named.findIndex(({ value }) => value === first);

  const seats = players.map((name, seat) =>
    h(
      NameField,
      {
        label: t("companion.player", { number: seat + 1 }),
        value: name,
        onInput: (typed) => change({ players: players.map((each, at) => (at === seat ? typed : each)) }),
      },
      players.length > FEWEST &&
        h(Button, {
          kind: "quiet",
          icon: "close",
          label: t("companion.remove_player", { number: seat + 1 }),
          onClick: () => change({ players: players.filter((_, at) => at !== seat), first: null }),
        }),
    ),
  );

  function onSubmit() {
    // Another game chooses its first presenter anew (C23).
    change({ first: null });
    onStart({ ...setup, players: named.map(({ label }) => label), first: chosen < 0 ? null : chosen });
  }

  return h(
    Form,
    { class: "panel stack", onSubmit },
    h("p", { class: "hint" }, t("companion.seating")),
    seats,
    players.length < MOST &&
      h(
        Button,
        { icon: "plus", onClick: () => change({ players: [...players, ""] }) },
        t("companion.add_player"),
      ),
    h(Select, {
      label: t("companion.first"),
      options: [{ value: null, label: t("companion.lots") }, ...named],
      value: chosen < 0 ? null : first,
      onChange: (seat) => change({ first: seat }),
    }),
    h(Segments, {
      label: t("companion.decoys"),
      options: [1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
      value: setup.decoys,
      onChange: (decoys) => change({ decoys }),
    }),
    /** @type {const} */ (["remedy", "puzzle_night"]).map((name) =>
      h(Switch, {
        label: t(`companion.${name}`),
        hint: t(`companion.${name}_hint`),
        on: setup[name],
        onChange: (on) => change({ [name]: on }),
      }),
    ),
    h(Trouble, { text: problem }),
    h(Button, { kind: "primary", size: "large", type: "submit" }, t("companion.start")),
  );
}
