// While clues are being written, each maker's clover grows a leaf for every clue.

import { t } from "../../lib/text.js";
import { Avatar } from "../../ui/avatar.js";
import { classes } from "../../ui/classes.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../vendor/preact.js";
import { FOUR } from "./cards.js";

const LEAF = "M50 50C38 38 25 30 27 16 29 2 46 1 50 12 54 1 71 2 73 16 75 30 62 38 50 50z";

/** @typedef {import("../../ui/avatar.js").Face & {written: number, finished: boolean, away?: boolean}} Maker */

/** @param {Maker} maker */
export function progressOf({ written, finished, away }) {
  if (finished) return t("clover.has_finished");
  if (away) return t("play.away");
  return written ? t("clover.written", { count: written }) : t("clover.is_writing");
}

/** @param {{makers: readonly Maker[]}} props */
export function Garden({ makers }) {
  const plants = makers.map((maker) => {
    const { name, written, finished } = maker;
    const leaves = FOUR.map((side) =>
      h(
        "g",
        { transform: `rotate(${side * 90 + 45} 50 50)` },
        h("path", { d: LEAF, class: "bare" }),
        (finished || side < written) && h("path", { d: LEAF, class: "grown" }),
      ),
    );
    return h(
      "li",
      { key: name, class: classes("plant", finished && "finished") },
      h(
        "div",
        { class: "plant-picture" },
        h("svg", { class: "plant-leaves", viewBox: "0 0 100 100", "aria-hidden": true }, leaves),
        h(Avatar, maker),
      ),
      h("bdi", { class: "display" }, name),
      h("span", { class: "plant-note" }, finished && h(Icon, { name: "check" }), " ", progressOf(maker)),
    );
  });
  const columns = makers.length === 4 ? 2 : Math.min(makers.length, makers.length > 6 ? 4 : 3);
  const style = { "--columns": columns, "--rows": Math.ceil(makers.length / columns) };
  return h(
    "ul",
    { class: "garden plain-list", style, "data-elastic": "", "aria-label": t("clover.writers") },
    plants,
  );
}
