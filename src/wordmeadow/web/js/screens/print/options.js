import { server } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { counting, kitControls } from "../../play/kit-controls.js";
import { Segments, Select, Switch } from "../../ui/form.js";
import { LanguageSelect } from "../../ui/language-select.js";
import { Fragment, h } from "../../vendor/preact.js";
import { kitOf, PRINTABLE } from "./choices.js";

/** @typedef {import("../../session/kind.js").KitProps} Props */

/** @param {Props} props */
export function GameOptions(props) {
  const { game } = props.choices;
  const games = PRINTABLE.map(({ name }) => ({ value: name, label: t(`page.${name}`) }));
  return h(
    Fragment,
    null,
    h(Segments, { ...kitControls(props).choice("game", games), hint: t(`page.${game}_pitch`) }),
    h(kitOf(game).Options, props),
  );
}

/** @param {Props} props */
export function PaperOptions(props) {
  const { choice, toggle } = kitControls(props);
  const papers = ["a4", "letter"].map((value) => ({ value, label: t(`print.paper_${value}`) }));
  return h(
    Fragment,
    null,
    h(LanguageSelect, {
      among: server.interfaces.map(({ code }) => code),
      label: t("print.rules_language"),
      value: String(props.choices.rules_language),
      onChange: (value) => props.onChange({ rules_language: value }),
    }),
    h(Segments, choice("paper", papers)),
    h(Switch, toggle("large")),
    h(Select, { ...choice("tables", counting(1, 20)), hint: t("print.tables_hint") }),
  );
}
