// Labelled controls, each over a native input so that keyboards and screen readers know it already.

import { useId } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { Note } from "./note.js";

/**
 * The `dir` of a box to type in. While it is empty, its caret and placeholder follow the page.
 * @param {string} value
 * @returns {"auto" | "ltr" | "rtl"}
 */
export const directionFor = (value) => (value ? "auto" : document.dir === "rtl" ? "rtl" : "ltr");

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {{value: any, label: string}} Option */
/**
 * @typedef {{label: string, hint?: string, options: Option[], value: unknown,
 *   onChange: (value: any) => unknown}} ChoiceProps
 */

/** @type {(id: string, hint?: string) => Children} */
const hintText = (id, hint) => hint && h("p", { id, class: "hint" }, hint);

/**
 * A form that never leaves the page.
 * @param {{onSubmit: () => unknown, class?: string, children?: Children}} props
 */
export function Form({ onSubmit, class: className = "stack", children }) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { class: className, onSubmit: submit }, children);
}

/**
 * Why something was refused, if it was.
 * @param {{text?: string, id?: string}} props
 */
export const Trouble = ({ text, id }) =>
  text ? h("div", { id, role: "alert" }, h(Note, { tone: "bad" }, text)) : null;

/**
 * A line of text, with its button (the children) beside it and its problem below.
 * @param {{label: string, value: string, onInput: (value: string) => void, problem?: string,
 *   input?: Record<string, unknown>, children?: Children}} props `input` holds further attributes.
 */
export function TextField({ label, value, onInput, problem, input, children }) {
  const id = useId();
  return h(
    "div",
    { class: "control" },
    h("label", { for: id }, label),
    h(
      "div",
      { class: "control-line" },
      h("input", {
        id,
        value,
        dir: directionFor(value),
        autocomplete: "off",
        "aria-invalid": Boolean(problem),
        "aria-describedby": problem ? `${id}-problem` : undefined,
        onInput: (/** @type {Event} */ event) =>
          onInput(/** @type {HTMLInputElement} */ (event.target).value),
        ...input,
      }),
      children,
    ),
    h(Trouble, { id: `${id}-problem`, text: problem }),
  );
}

/**
 * One of a few choices, all in view.
 * @param {ChoiceProps & {labelHidden?: boolean}} props
 */
export function Segments({ label, labelHidden, hint, options, value, onChange }) {
  const id = useId();
  /** @param {Option} option */
  const segment = (option) =>
    h(
      "label",
      { class: "pick" },
      h("input", {
        type: "radio",
        name: id,
        checked: option.value === value,
        onChange: () => onChange(option.value),
      }),
      h("span", null, option.label),
    );
  return h(
    "fieldset",
    { class: "control", "aria-describedby": hint && id },
    h("legend", { class: labelHidden ? "visually-hidden" : undefined }, label),
    h("div", { class: "segments" }, options.map(segment)),
    hintText(id, hint),
  );
}

/**
 * One of many choices.
 * @param {ChoiceProps} props
 */
export function Select({ label, hint, options, value, onChange }) {
  const id = useId();
  return h(
    "div",
    { class: "control" },
    h("label", { for: id }, label),
    h(
      "select",
      {
        id,
        value: String(options.findIndex((option) => option.value === value)),
        "aria-describedby": hint && `${id}-hint`,
        onChange: (/** @type {Event} */ event) =>
          onChange(options[/** @type {HTMLSelectElement} */ (event.target).selectedIndex].value),
      },
      options.map((option, index) => h("option", { value: index }, option.label)),
    ),
    hintText(`${id}-hint`, hint),
  );
}

/** @param {{label: string, hint?: string, on: boolean, onChange: (on: boolean) => unknown}} props */
export function Switch({ label, hint, on, onChange }) {
  const id = useId();
  return h(
    "div",
    { class: "switch" },
    h("div", null, h("label", { for: id }, label), hintText(`${id}-hint`, hint)),
    h("input", {
      id,
      type: "checkbox",
      role: "switch",
      checked: on,
      "aria-describedby": hint && `${id}-hint`,
      onChange: () => onChange(!on),
    }),
  );
}
