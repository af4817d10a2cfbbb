import js from "@eslint/js";
import importX, { createNodeResolver } from "eslint-plugin-import-x";
import globals from "globals";
import { readdirSync } from "node:fs";

const PAGE = "src/wordmeadow/web/js";

/** Each may import only those after it. */
const LAYERS = ["app", "screens", "games", "play", "session", "ui", "lib"];
const SCREENS = [
  "home",
  "print",
  "companion",
  "events",
  "room",
  "daily",
  "lobby",
  "history",
  "learn",
  "people",
  "words",
];

const GAMES = readdirSync(new URL(`${PAGE}/games`, import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const oneWay = (folders, parent) =>
  folders.slice(1).map((folder, at) => ({
    target: `${parent}/${folder}`,
    from: folders.slice(0, at + 1).map((above) => `${parent}/${above}`),
    message: `Imports point one way: ${folders.join(", ")}.`,
  }));

const UNSAFE = [
  {
    selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]",
    message: "Players' text must stay text.",
  },
  {
    selector: "Property[key.name=/^(autocorrect|spellcheck|translate)$/][value.value=/^(off|no|false)$/]",
    message: "This sets a boolean property to true. Write autoCorrect, or give false.",
  },
  { selector: "Identifier[name='randomUUID']", message: "A plain-HTTP page has no randomUUID." },
];

/** A game's name as a word of a string, a pattern or an identifier. A form's fields are no game. */
const NAMES_A_GAME = GAMES.flatMap((game) => {
  const capital = game[0].toUpperCase() + game.slice(1);
  const word = `/(?<![a-z]|name-)${game}(?![a-z])|(?<!Text|Name)${capital}(?![a-z])|${game.toUpperCase()}(?![A-Z])/`;
  const places = ["Identifier[name", "Literal[raw", "TemplateElement[value.raw"];
  return places.map((place) => ({
    selector: `${place}=${word}]`,
    message: `Only games/ may name ${capital}. Ask the session's kind, or games/kinds.js.`,
  }));
});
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
      "no-restricted-syntax": ["error", ...UNSAFE],
    },
  },
  {
    files: [`${PAGE}/**`],
    plugins: { "import-x": importX },
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      "import-x/no-cycle": "error",
      "import-x/no-restricted-paths": [
        "error",
        {
          basePath: import.meta.dirname,
          zones: [...oneWay(LAYERS, PAGE), ...oneWay(SCREENS, `${PAGE}/screens`)],
        },
      ],
    },
  },
  {
    files: [`${PAGE}/**`],
    ignores: [`${PAGE}/games/*/**`, `${PAGE}/games/kinds.js`],
    rules: { "no-restricted-syntax": ["error", ...UNSAFE, ...NAMES_A_GAME] },
  },
  {
    // A board takes what it draws, so that the lesson and the debrief can use it too.
    files: [`${PAGE}/games/*/{board,card,slot,grid,plot}.js`],
    rules: { "id-denylist": ["error", "session"] },
  },
  {
    files: ["src/wordmeadow/web/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Promise: "readonly" } },
    rules: { "no-var": "off", "object-shorthand": "off" },
  },
  { files: ["tools/**", "tests/bundler/**"], languageOptions: { globals: globals.node } },
];
