// Copies Preact and the fonts, with their licences, from node_modules into the front end.
// Run `npm ci && npm run vendor` after changing one of their versions in package.json.
// The files of Fraunces itself are cut by web_font.py.

import { readFileSync, writeFileSync } from "node:fs";

const packages = new URL("../node_modules/", import.meta.url);
const web = new URL("../src/wordmeadow/web/", import.meta.url);

const VERBATIM = {
  "js/vendor/LICENSE": "preact/LICENSE",
  "fonts/fraunces-LICENSE": "@fontsource-variable/fraunces/LICENSE",
  "fonts/nunito.woff2": "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2",
  "fonts/nunito-ext.woff2": "@fontsource-variable/nunito/files/nunito-latin-ext-wght-normal.woff2",
  "fonts/nunito-LICENSE": "@fontsource-variable/nunito/LICENSE",
};

const MODULES = {
  preact: { source: "preact/dist/preact.module.js", types: "preact" },
  hooks: { source: "preact/hooks/dist/hooks.module.js", types: "preact/hooks" },
};

for (const [target, source] of Object.entries(VERBATIM)) {
  writeFileSync(new URL(target, web), readFileSync(new URL(source, packages)));
}

for (const [name, { source, types }] of Object.entries(MODULES)) {
  // A bare specifier would need an import map, which the content security policy forbids.
  const code = readFileSync(new URL(source, packages), "utf8")
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");
  writeFileSync(new URL(`js/vendor/${name}.js`, web), code);
  writeFileSync(new URL(`js/vendor/${name}.d.ts`, web), `export * from "${types}";\n`);
}
