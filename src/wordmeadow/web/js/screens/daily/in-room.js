// What a room shows when it holds a daily.

import { t } from "../../lib/text.js";
import { lazy } from "../../ui/lazy.js";
import { h } from "../../vendor/preact.js";
import { spoken } from "./days.js";

export const DailyResult = lazy(async () => (await import("./result.js")).DailyResult, "daily");

/**
 * Its name, for the header.
 * @param {{posed: import("../../session/protocol.js").OriginView}} props
 */
export const DailyName = ({ posed: { day, number } }) =>
  h(
    "a",
    { class: "brand daily-name", href: "#/" },
    h("img", { src: "static/art/logo.svg", alt: t("page.home_link") }),
    h(
      "div",
      null,
      h("b", null, t("daily.short", { number })),
      h("small", null, spoken(day ?? "", { weekday: "short", day: "numeric", month: "short" })),
    ),
  );
