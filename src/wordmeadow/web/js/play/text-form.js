import { canSpeak, hush, speak } from "../lib/speech.js";
import { t } from "../lib/text.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { useState } from "../vendor/hooks.js";
import { Fragment, h } from "../vendor/preact.js";

/**
 * A button that opens the board as a list of sentences, which the voice reads out when asked (B1).
 * @param {{lines: string[], help?: string, iconOnly?: boolean}} props
 */
export function TextForm({ lines, help, iconOnly }) {
  const [open, setOpen] = useState(false);
  const title = t("play.text_form");
  const onClose = () => {
    hush();
    setOpen(false);
  };
  const read = () => lines.forEach((line, index) => speak(line, { interrupt: index === 0 }));
  const opener = {
    kind: /** @type {const} */ ("quiet"),
    icon: /** @type {const} */ ("list"),
    onClick: () => setOpen(true),
  };
  return h(
    Fragment,
    null,
    iconOnly ? h(Button, { ...opener, label: title }) : h(Button, { ...opener, size: "small" }, title),
    open &&
      h(
        Dialog,
        {
          title,
          onClose,
          actions: canSpeak() && h(Button, { icon: "sound", onClick: read }, t("play.read_aloud")),
        },
        h(
          "ul",
          { class: "text-form" },
          lines.map((line) => h("li", null, line)),
        ),
        help && h("p", { class: "small muted" }, help),
      ),
  );
}
