// The kit's pages, one at a time. Only the page that is shown is drawn.

import { call, Refusal } from "../../lib/api.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Dialog } from "../../ui/dialog.js";
import { Select, Trouble } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useMemo, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("./preview.js").Kit} Kit */

/** Long enough that the pages which are only leafed past are not drawn. */
const PAUSE_MS = 120;

/**
 * The page that was turned to, and the last one that was drawn. A new kit opens at its word cards.
 * @param {Kit} kit
 * @param {object} printOptions
 */
function usePage(kit, printOptions) {
  const [turned, setTurned] = useState({ kit, page: kit.page });
  const [answer, setAnswer] = useState({ kit, drawn: kit, problem: "" });
  const page = turned.kit === kit ? turned.page : kit.page;
  useEffect(() => {
    let wanted = turned.kit === kit;
    async function draw() {
      try {
        const drawn =
          page === kit.page ? kit : await call("POST", `api/kits/preview?page=${page}`, printOptions);
        if (wanted) setAnswer({ kit, drawn, problem: "" });
      } catch (problem) {
        if (!(problem instanceof Refusal)) throw problem;
        if (wanted) setAnswer({ kit, drawn: kit, problem: problem.message });
      }
    }
    const timer = wanted ? setTimeout(draw, PAUSE_MS) : 0;
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [turned, kit]);
  const onTurn = (/** @type {number} */ next) => setTurned({ kit, page: next });
  return { page, onTurn, ...(answer.kit === kit ? answer : { drawn: kit, problem: "" }) };
}

/** @param {{kit: Kit, printOptions: object, stale: boolean}} props `printOptions` is what gave `kit`, with its seed. */
export function Pages({ kit, printOptions, stale }) {
  const { page, onTurn, drawn, problem } = usePage(kit, printOptions);
  const [enlarged, setEnlarged] = useState(false);
  const options = kit.sheets.map(({ title, labels }, value) => ({
    value,
    label: t("print.page_option", { number: value + 1, title: [title, ...labels].join(" · ") }),
  }));
  const { kind, title } = drawn.sheets[drawn.page];
  /** @type {(step: number, name: "back" | "forward") => import("preact").ComponentChildren} */
  const turner = (step, name) =>
    h(Button, {
      icon: name,
      label: t(`print.page_${name}`),
      repeatable: "pages",
      disabled: !kit.sheets[page + step],
      onClick: () => onTurn(page + step),
    });
  const onClose = () => setEnlarged(false);
  const picture = h(Picture, { svg: drawn.svg, alt: t("print.picture", { number: drawn.page + 1, title }) });
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "kit-pager" },
      turner(-1, "back"),
      h(Select, { label: t("print.page"), options, value: page, onChange: onTurn }),
      turner(1, "forward"),
    ),
    h(Trouble, { text: problem }),
    h(
      "button",
      {
        type: "button",
        class: classes("kit-sheet", (stale || page !== drawn.page) && "stale"),
        onClick: () => setEnlarged(true),
      },
      kind === "key"
        ? h("span", { class: "kit-cover" }, h(Icon, { name: "eyeOff" }), t("print.key_covered"))
        : picture,
    ),
    enlarged &&
      h(
        Dialog,
        { title, wide: true, onClose, actions: h(Button, { onClick: onClose }, t("page.done")) },
        picture,
      ),
  );
}

/** @param {{svg: string, alt: string}} props */
function Picture({ svg, alt }) {
  const src = useMemo(() => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(src), [src]);
  return h("img", { class: "kit-picture", src, alt });
}
