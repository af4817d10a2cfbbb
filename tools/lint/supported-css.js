// An ESLint rule: a stylesheet uses only what the oldest browsers have, unless @supports tests for it.

import { lacking, mdn } from "./browsers.js";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;

/** A browser that ignores one of these draws a page that is a little plainer, and works as well. */
const POLISH = new Set([
  "accent-color",
  "backdrop-filter",
  "hyphenate-character",
  "hyphenate-limit-chars",
  "hyphens",
  "overscroll-behavior",
  "overscroll-behavior-x",
  "overscroll-behavior-y",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "-webkit-tap-highlight-color",
  "-webkit-text-size-adjust",
  "-webkit-touch-callout",
  // MDN marks these down for what phones have no use for, or for a detail.
  "cursor",
  "outline",
  "resize",
  "@media (forced-colors)",
  "::marker",
  "::selection",
]);

const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const FUNCTION_HOMES = [types, types.color, types.gradient, types.image, types["easing-function"]];

const unitNamed = (unit) => types.length[UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1] ?? unit];
const functionNamed = (name) => FUNCTION_HOMES.find((home) => home[name])?.[name];

export default {
  meta: { type: "problem" },
  create(context) {
    const { sourceCode } = context;
    /** For each @supports that encloses the present node, the features that it tests for. */
    const tested = [];
    const within = (node, matches) => sourceCode.getAncestors(node).some(matches);
    const isSupports = (node) => node.type === "Atrule" && node.name === "supports";

    function check(node, name, feature, prefix) {
      if (within(node, (each) => each.type === "AtrulePrelude" && isSupports(sourceCode.getParent(each)))) {
        if (!within(node, isNegated)) tested.at(-1).add(feature);
        return;
      }
      const browsers = lacking(feature, prefix);
      if (!browsers || POLISH.has(name) || tested.some((features) => features.has(feature))) return;
      // Container units and queries came with `container-type`.
      if (/^(cq|@?container)/.test(name) && tested.some(hasContainers)) return;
      context.report({ node, message: `${name} is missing from ${browsers}. Do without, or use @supports.` });
    }

    const isNegated = (node) => node.type === "Condition" && node.children[0].name === "not";
    const hasContainers = (features) =>
      features.has(properties["container-type"]) || features.has(types.length.container_query_length_units);
    const declarationOf = (node) =>
      sourceCode.getAncestors(node).findLast(({ type }) => type === "Declaration");
    const siblingsOf = (node) => sourceCode.getParent(node).children ?? [];

    /** A browser drops a declaration that it cannot read, which leaves the one before it in force. */
    function hasFallback(declaration) {
      const siblings = siblingsOf(declaration);
      const before = siblings[siblings.indexOf(declaration) - 1];
      // With a variable in it, it is accepted first and found to be wrong too late.
      const late = declaration.property.startsWith("--") || sourceCode.getText(declaration).includes("var(");
      return before?.property === declaration.property && !late;
    }

    function checkValue(node, name, feature) {
      const declaration = declarationOf(node);
      if (!declaration || !(POLISH.has(declaration.property) || hasFallback(declaration))) {
        check(node, name, feature);
      }
    }

    return {
      Atrule(node) {
        if (isSupports(node)) tested.push(new Set());
        else check(node, `@${node.name}`, atRules[node.name]);
      },
      "Atrule[name=supports]:exit": () => tested.pop(),
      Feature: (node) => check(node, `@media (${node.name})`, atRules.media[node.name]),
      "Atrule[name=media] > AtrulePrelude FeatureRange": (node) =>
        check(node, "A range in @media", atRules.media.range_syntax),
      "Rule Rule": (node) => check(node, "Nesting", selectors.nesting),
      PseudoClassSelector(node) {
        check(node, `:${node.name}`, selectors[node.name]);
        const list = node.children?.[0]?.children ?? [];
        if (node.name === "not" && list.length > 1) check(node, ":not(a, b)", selectors.not.selector_list);
      },
      "Nth[selector]": (node) => check(node, ":nth-child(of)", selectors["nth-child"].of_syntax),
      PseudoElementSelector: (node) => check(node, `::${node.name}`, selectors[node.name]),
      Declaration(node) {
        const prefixed = (name) => siblingsOf(node).some(({ property }) => property === `-webkit-${name}`);
        const name = node.property.replace(/^-webkit-/, "");
        check(node, node.property, properties[name], prefixed(name) ? "-webkit-" : undefined);
      },
      "Declaration > Value > Identifier"(node) {
        const { property } = declarationOf(node);
        const values = properties[property];
        if (!values || lacking(values)) return;
        const feature = values.context_flex?.[`${node.name}_in_flex`] ?? values[node.name];
        // A flex box that does not know `start` or `stretch` does the same by default.
        if (values.context_flex && ["start", "stretch"].includes(node.name)) return;
        checkValue(node, `${property}: ${node.name}`, feature);
      },
      Dimension: (node) => checkValue(node, node.unit, unitNamed(node.unit)),
      Function: (node) => checkValue(node, `${node.name}()`, functionNamed(node.name)),
      // The parser leaves the value of a custom property, and a variable's fallback, as text.
      Raw(node) {
        for (const [, unit] of node.value.matchAll(/\d([a-z]+)\b/g)) checkValue(node, unit, unitNamed(unit));
        for (const [call, name] of node.value.matchAll(/([a-z-]+)\(/g)) {
          checkValue(node, `${call})`, functionNamed(name));
        }
      },
    };
  },
};
