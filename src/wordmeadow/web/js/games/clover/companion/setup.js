// Who is at the table, and what they agree on before the deal.

import { t } from "../../../lib/text.js";
import { useKept } from "../../../play/companion/keeping.js";
import { Button } from "../../../ui/button.js";
import { Form, Segments, Select, Switch, Trouble } from "../../../ui/form.js";
import { NameField } from "../../../ui/name-field.js";
import { h } from "../../../vendor/preact.js";
import { countMakers, FEWEST_PLAYERS, isBigTable, MOST_PLAYERS, USUAL_MAKERS } from "../table-size.js";

/**
 * @typedef {{players: string[], first: number | null, decoys: number, remedy: boolean,
 *   puzzle_night: boolean, makers: number, short_list: boolean}} Setup
 */

/** @type {Setup} */
const USUAL = {
  players: ["", "", ""],
  first: null,
  decoys: 1,
  remedy: true,
  puzzle_night: false,
  makers: USUAL_MAKERS,
  short_list: false,
};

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
      players.length > FEWEST_PLAYERS &&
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
    players.length < MOST_PLAYERS &&
      h(
        Button,
        { icon: "plus", onClick: () => change({ players: [...players, ""] }) },
        t("companion.add_player"),
      ),
    isBigTable(named.length) &&
      h(Select, {
        label: t("options.makers"),
        hint: t("options.makers_hint"),
        options: named.map((_, at) => ({ value: at + 1, label: String(at + 1) })),
        value: countMakers(named.length, setup.makers),
        onChange: (makers) => change({ makers }),
      }),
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
    /** @type {const} */ (["remedy", "puzzle_night", "short_list"]).map((name) =>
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
