// Controls that change a room's settings. Their sentences are in the catalogue, under `options.NAME`.

import { t } from "../lib/text.js";
import { Segments, Switch } from "../ui/form.js";
import { h } from "../vendor/preact.js";

/** @typedef {keyof import("../session/types.js").Settings} SettingName */
/** @typedef {import("preact").ComponentChild} Child */

/** @param {import("../session/types.js").Choosing} session */
export function settingControls({ room: { settings }, act }) {
  /** @param {SettingName} name */
  const bound = (name) => ({
    label: t(`options.${name}`),
    onChange: (/** @type {unknown} */ value) => act({ type: "configure", [name]: value }),
  });
  return {
    bound,
    /** @type {(name: SettingName) => Child} */
    toggle: (name) =>
      h(Switch, { ...bound(name), hint: t(`options.${name}_hint`), on: Boolean(settings[name]) }),
    /** @type {(name: SettingName, values: string[]) => Child} */
    segments: (name, values) =>
      h(Segments, {
        ...bound(name),
        hint: t(`options.${name}_${settings[name]}_hint`),
        options: values.map((value) => ({ value, label: t(`options.${name}_${value}`) })),
        value: settings[name],
      }),
  };
}
