import { t } from "../../lib/text.js";
import { counting, kitControls } from "../../play/kit-controls.js";
import { Segments, Select, Switch } from "../../ui/form.js";
import { h } from "../../vendor/preact.js";

/** @param {import("../../session/kind.js").KitProps} props */
function Options(props) {
  const { choice, toggle } = kitControls(props);
  const sizes = [3, 5].map((size) => ({ value: size, label: t("print.size_of", { size }) }));
  return [
    h(Segments, choice("size", sizes)),
    h(Select, choice("boards", counting(0, 100))),
    props.choices.size === 3 && h(Switch, { ...toggle("practice"), hint: t("print.practice_hint") }),
  ];
}

/** @type {import("../../session/kind.js").PrintParts} */
export const fieldKit = {
  usual: { boards: 3, size: 3, practice: true },
  Options,
  settle: ({ practice, size }) => ({ practice: practice && size === 3 }),
  parts: ["players", "keys"],
};
