import js from "@eslint/js";
import globals from "globals";
import compatibility from "./tools/lint/compatibility.js";

export default [
  { ignores: [".*/", "build/", "**/vendor/"] },
  { files: ["**/*.js"], ...js.configs.recommended },
  ...compatibility,
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "object-shorthand": "error",
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]",
          message: "Players' text must stay text.",
        },
        { selector: "Identifier[name='randomUUID']", message: "A plain-HTTP page has no randomUUID." },
      ],
    },
  },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];
