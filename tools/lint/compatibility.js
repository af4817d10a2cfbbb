// The part of ESLint's configuration that holds the front end to the browsers in browsers.js.

import css from "@eslint/css";
import supportedCss from "./supported-css.js";
import supportedJs from "./supported-js.js";

const browsers = { rules: { "supported-css": supportedCss, "supported-js": supportedJs } };

export default [
  {
    files: ["src/**/*.js"],
    plugins: { browsers },
    languageOptions: { ecmaVersion: 2022 },
    rules: { "browsers/supported-js": "error" },
  },
  {
    files: ["src/**/*.css"],
    plugins: { browsers, css },
    language: "css/css",
    rules: { "browsers/supported-css": "error" },
  },
];
