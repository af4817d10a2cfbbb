// The Print page: choose a kit, look it over, and save it as a PDF.

import { Refusal, request, worded } from "../../lib/api.js";
import { saveFile } from "../../lib/download.js";
import { useKept } from "../../lib/kept.js";
import { remember } from "../../lib/remembered.js";
import { useTask } from "../../lib/task.js";
import { t } from "../../lib/text.js";
import { toast } from "../../ui/announce.js";
import { Button } from "../../ui/button.js";
import { TextField, Trouble } from "../../ui/form.js";
import { Note } from "../../ui/note.js";
import { Page } from "../../ui/page.js";
import { h } from "../../vendor/preact.js";
import { GameOptions, PaperOptions } from "./options.js";
import { Pages } from "./pages.js";
import { useKit } from "./preview.js";
import { choicesFrom, kitOf, printOptionsOf } from "./choices.js";
import { WordsChoice } from "./words.js";

const SHORT = ["print.too_few_words", "print.no_deck"];

export function PrintScreen() {
  // After a reload, the keys must still match the sheets that were printed before it.
  /** @type {ReturnType<typeof useKept<import("./choices.js").KitChoices>>} */
  const [chosen, setChoices] = useKept("print.choices");
  /** @type {ReturnType<typeof useKept<string>>} */
  const [typedSeed, setSeed] = useKept("print.seed");
  const [choices, seed] = [choicesFrom(chosen), typedSeed ?? ""];
  const printOptions = printOptionsOf(choices);
  const { kit, problem, drawing, retry, dealAgain } = useKit(printOptions, seed.trim());

  /** @param {import("./choices.js").KitChoices} changes */
  function onChange(changes) {
    if (changes.paper) remember("paper", String(changes.paper));
    // What was never chosen is not kept, so that it follows the interface's language.
    setChoices({ ...chosen, ...changes });
  }
  function shuffle() {
    setSeed("");
    dealAgain();
  }

  const options = h(
    "section",
    { class: "panel stack kit-options", "aria-label": t("print.options") },
    h(GameOptions, { choices, onChange }),
    h(WordsChoice, { choices, onChange }),
    h(PaperOptions, { choices, onChange }),
    h(
      "details",
      null,
      h("summary", null, t("print.again")),
      h(
        "div",
        { class: "stack" },
        kit && h("p", null, t("print.seed_is"), " ", h("b", { class: "kit-seed" }, kit.seed)),
        h(TextField, {
          label: t("print.seed"),
          value: seed,
          onInput: setSeed,
          input: { maxlength: 40, autocapitalize: "none", spellcheck: false },
        }),
        h("p", { class: "hint" }, t("print.seed_hint")),
      ),
    ),
  );

  const { words, left_out_count: count, left_out_examples: examples } = problem?.details ?? {};
  const ownRemedy = kitOf(printOptions.game).forShortList?.(choices, Number(words));
  const remedy =
    problem && SHORT.includes(problem.reason)
      ? [problem.reason === SHORT[0] && "top_up", ownRemedy].map(
          (name) =>
            name &&
            h(Button, { kind: "sunny", onClick: () => onChange({ [name]: true }) }, t(`print.${name}`)),
        )
      : !problem?.reason.startsWith("print.") && h(Button, { onClick: retry }, t("page.try_again"));

  const preview = h(
    "section",
    { class: "panel stack kit-preview", "aria-labelledby": "kit-preview" },
    h(
      "div",
      { class: "row spread" },
      h("h2", { id: "kit-preview" }, t("print.preview")),
      h(Button, { size: "small", icon: "shuffle", onClick: shuffle }, t("print.shuffle")),
    ),
    h(
      "p",
      { class: "hint", role: "status" },
      drawing ? t("print.drawing") : kit && t("print.ready", { count: kit.sheets.length }),
    ),
    problem &&
      !drawing && [
        count && h(Note, { tone: "warning" }, t("print.left_out", { count, examples })),
        h(Trouble, { text: problem.message }),
        remedy,
      ],
    kit && !drawing && kit.notices.map((notice) => h(Note, { tone: "warning" }, worded(notice))),
    kit && !drawing && kit.unused > 0 && h(Note, null, t("print.unused", { count: kit.unused })),
    kit && h(Downloads, { printOptions: { ...printOptions, seed: kit.seed }, stale: drawing }),
    kit && h(Pages, { kit, printOptions: { ...printOptions, seed: kit.seed }, stale: drawing }),
  );

  return h(
    Page,
    { title: t("print.title"), width: "wide" },
    h("div", { class: "stack centred" }, h("h1", null, t("print.title")), h("p", null, t("print.intro"))),
    h("div", { class: "kit-columns" }, options, preview),
  );
}

/** @param {{printOptions: {game: string, seed: string}, stale: boolean}} props */
function Downloads({ printOptions, stale }) {
  const { run, busy, problem } = useTask();
  const { parts } = kitOf(printOptions.game);
  /** @param {string} [part] */
  const button = (part) =>
    h(
      Button,
      {
        kind: part ? undefined : "primary",
        size: part ? "small" : undefined,
        icon: "download",
        disabled: busy || stale,
        onClick: () => run(() => save({ ...printOptions, part })),
      },
      t(`print.download_${part ?? "all"}`),
    );
  return h(
    "div",
    { class: "stack" },
    button(),
    parts && h("div", { class: "button-grid" }, parts.map(button)),
    h(Trouble, { text: problem }),
  );
}

/** @param {object} printOptions */
async function save(printOptions) {
  const response = await request("POST", "api/kits/pdf", printOptions);
  const pdf = await response.blob().catch(() => {
    throw new Refusal({ reason: "page.unreachable", details: {} });
  });
  const file = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  saveFile(pdf, file);
  toast(t("print.downloading", { file }));
}
