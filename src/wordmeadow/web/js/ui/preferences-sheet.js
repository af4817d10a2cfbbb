import { setPreferences, usePreferences } from "../lib/preferences.js";
import { canSpeak } from "../lib/speech.js";
import { t } from "../lib/text.js";
import { h } from "../vendor/preact.js";
import { Dialog } from "./dialog.js";
import { Segments, Switch } from "./form.js";

/** @param {{onClose: () => void}} props */
export function PreferencesSheet({ onClose }) {
  const current = usePreferences();
  /** @param {"largeType" | "sound" | "readAloud"} name */
  const toggle = (name) =>
    h(Switch, {
      label: t(`page.${name}`),
      hint: t(`page.${name}_hint`),
      on: current[name],
      onChange: (on) => setPreferences({ [name]: on }),
    });
  return h(
    Dialog,
    { title: t("page.preferences"), onClose },
    h(Segments, {
      label: t("page.theme"),
      options: ["system", "light", "dark"].map((value) => ({ value, label: t(`page.theme_${value}`) })),
      value: current.theme,
      onChange: (theme) => setPreferences({ theme }),
    }),
    toggle("largeType"),
    toggle("sound"),
    canSpeak() && toggle("readAloud"),
  );
}
