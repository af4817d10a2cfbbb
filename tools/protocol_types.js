// Writes the page's types from the protocol's schema. With --check, it only fails if they are stale.

import { compile } from "json-schema-to-typescript";
import { readFileSync, writeFileSync } from "node:fs";

const COMMAND = "python -m tools.protocol_schema";
const source = new URL("../docs/protocol.schema.json", import.meta.url);
const target = new URL("../src/wordmeadow/web/js/session/protocol.d.ts", import.meta.url);

/** The generator reads tuples as an older draft wrote them, and would make tuples of bounded lists too. */
function forGenerator(_, value) {
  if (value?.type !== "array") return value;
  if (value.prefixItems) return { ...value, items: value.prefixItems };
  return Object.fromEntries(Object.entries(value).filter(([key]) => !/^(min|max)Items$/.test(key)));
}

const { $defs } = JSON.parse(readFileSync(source, "utf8"), forGenerator);
const roots = ["ClientMessage", "ServerMessage", "FinishedGameView", "EventFrame", "Results"].map((name) => ({
  $ref: `#/$defs/${name}`,
}));
const types = await compile({ anyOf: roots, $defs }, "Message", {
  bannerComment: `// Generated from docs/protocol.schema.json by \`${COMMAND}\`. Do not edit.`,
  additionalProperties: false,
  style: { printWidth: 110 },
});

if (!process.argv.includes("--check")) writeFileSync(target, types);
else if (readFileSync(target, "utf8").replaceAll("\r\n", "\n") !== types) {
  console.error(`The page's protocol types are stale. Run ${COMMAND}.`);
  process.exitCode = 1;
}
