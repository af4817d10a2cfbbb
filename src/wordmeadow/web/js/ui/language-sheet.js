// The interface's language, for this device. It changes in place, so nothing on the page is lost.

import { call, Refusal, server } from "../lib/api.js";
import { useTask } from "../lib/task.js";
import { switchLanguage, t } from "../lib/text.js";
import { h } from "../vendor/preact.js";
import { Button } from "./button.js";
import { Dialog } from "./dialog.js";
import { Trouble } from "./form.js";

/** @param {string | null} code Null follows the browser. */
async function pick(code) {
  const language = await call("POST", "api/language", { language: code });
  await switchLanguage(language).catch(() => {
    throw new Refusal({ reason: "page.unreachable", details: {} });
  });
  server.interface_picked = code;
}

/** @param {{onClose: () => void}} props */
export function LanguageSheet({ onClose }) {
  const { run, problem } = useTask();
  /** @type {(code: string | null, name: import("preact").ComponentChild) => import("preact").ComponentChild} */
  const choice = (code, name) =>
    h(
      Button,
      { pressed: code === server.interface_picked, onClick: () => run(() => pick(code).then(onClose)) },
      name,
    );
  return h(
    Dialog,
    { title: t("page.language"), onClose },
    h(
      "div",
      { class: "language-choice" },
      server.interfaces.map(({ code, name, locale }) => choice(code, h("bdi", { lang: locale }, name))),
    ),
    choice(null, t("page.language_automatic")),
    h(Trouble, { text: problem }),
    h("p", { class: "hint" }, t("page.language_hint")),
  );
}
