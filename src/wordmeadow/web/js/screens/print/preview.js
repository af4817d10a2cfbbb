// Pictures of the kit's sheets, drawn by the server from the same marks as the PDF.

import { Refusal, call } from "../../lib/api.js";
import { recall, remember } from "../../lib/remembered.js";
import { t } from "../../lib/text.js";
import { Button } from "../../ui/button.js";
import { classes } from "../../ui/classes.js";
import { Dialog } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { useEffect, useMemo, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {{kind: string, title: string, pages: number, svg: string}} Sheet */
/** @typedef {{seed: string, pages: number, sheets: Sheet[]}} Kit */

/** Long enough that a run of changes asks for one drawing. */
const PAUSE_MS = 250;
const DEALT_SEED = "print.dealt";

/**
 * The kit for `wish`. With no `seed`, the server's first is kept, on the device, until `dealAgain`.
 * @param {object} wish
 * @param {string} seed
 */
export function useKit(wish, seed) {
  const dealt = useRef(recall(DEALT_SEED));
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify([wish, seed, tries]);
  const [answer, setAnswer] = useState(
    /** @type {{to: string, kit?: Kit, problem?: Refusal}} */ ({ to: "" }),
  );

  /** @param {string} next */
  function keepSeed(next) {
    dealt.current = next;
    remember(DEALT_SEED, next);
  }

  useEffect(() => {
    let wanted = true;
    async function draw() {
      try {
        const kit = await call("POST", "api/kits/preview", {
          ...wish,
          seed: seed || dealt.current || undefined,
        });
        if (!wanted) return;
        if (!seed) keepSeed(kit.seed);
        setAnswer({ to: asked, kit });
      } catch (problem) {
        if (!(problem instanceof Refusal)) throw problem;
        if (wanted) setAnswer({ to: asked, problem });
      }
    }
    const timer = setTimeout(draw, answer.to ? PAUSE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);

  const retry = () => setTries(tries + 1);
  const dealAgain = () => {
    keepSeed("");
    retry();
  };
  return { ...answer, drawing: answer.to !== asked, retry, dealAgain };
}

/** @param {{kit: Kit, stale: boolean}} props */
export function Sheets({ kit, stale }) {
  const [enlarged, setEnlarged] = useState("");
  const open = kit.sheets.find(({ kind }) => kind === enlarged);
  /** @param {Sheet} sheet */
  const thumbnail = (sheet) => {
    const secret = sheet.kind === "key";
    return h(
      "li",
      { key: sheet.kind },
      h(
        "button",
        { type: "button", class: "kit-sheet", onClick: () => setEnlarged(sheet.kind) },
        h(
          "span",
          { class: "kit-paper" },
          secret
            ? h("span", { class: "kit-cover" }, h(Icon, { name: "eyeOff" }), t("print.key_covered"))
            : h(Picture, { svg: sheet.svg, alt: "" }),
        ),
        h("b", null, sheet.title),
        h("span", { class: "hint" }, t("print.pages", { count: sheet.pages })),
      ),
    );
  };
  const onClose = () => setEnlarged("");
  return h(
    "div",
    null,
    h("ul", { class: classes("plain-list kit-sheets", stale && "stale") }, kit.sheets.map(thumbnail)),
    open &&
      h(
        Dialog,
        { title: open.title, wide: true, onClose, actions: h(Button, { onClick: onClose }, t("page.done")) },
        h(Picture, { svg: open.svg, alt: t("print.picture", { title: open.title }) }),
      ),
  );
}

/** @param {{svg: string, alt: string}} props */
function Picture({ svg, alt }) {
  const src = useMemo(() => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(src), [src]);
  return h("img", { class: "kit-picture", src, alt });
}
