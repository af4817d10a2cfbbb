// Reads [{name, source, definition}] and prints the names of those whose meaning the bundler has changed.
// The judge is ESLint's parser, which shares nothing with the bundler.

import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse } from "espree";

const tree = (code, sourceType) => parse(code, { ecmaVersion: "latest", sourceType, loc: true });

function meaningOfSource({ name, source }) {
  const path = ({ value }) => posix.join(posix.dirname(name), value);
  const { body } = tree(source, "module");
  const declared = (node) => (node.declarations ?? [node]).map(({ id }) => id.name);
  return {
    imports: body.filter((node) => node.source).map((node) => path(node.source)),
    bindings: body
      .filter((node) => node.type === "ImportDeclaration")
      .flatMap((node) => node.specifiers.map(({ imported, local }) => [imported?.name ?? "*", local.name])),
    exports: body
      .filter((node) => node.type === "ExportNamedDeclaration")
      .flatMap((node) =>
        node.declaration
          ? declared(node.declaration).map((each) => [each, each])
          : node.specifiers.map(({ exported, local }) => [exported.name, local.name]),
      )
      .sort(),
    statements: plain(
      body.flatMap((node) => (/^(Import|Export)/.test(node.type) ? (node.declaration ?? []) : node)),
      (node) => node.type === "ImportExpression" && path(node.source),
    ),
  };
}

function meaningOfDefinition({ definition }) {
  const [, imports, { params, body }] = tree(definition, "script").body[0].expression.arguments;
  const pairs = ({ properties }) =>
    properties.map(({ key, value }) => [key.name, (value.property ?? value).name]);
  return {
    imports: imports.elements.map(({ value }) => value),
    bindings: params
      .filter((each) => !each.name?.startsWith("$import"))
      .flatMap((each) => (each.name ? [["*", each.name]] : pairs(each))),
    exports: pairs(body.body.at(-1).argument).sort(),
    statements: plain(
      body.body.slice(0, -1),
      (node) => node.callee?.object?.name === "wordmeadowModules" && node.arguments[0].value,
    ),
  };
}

/** The statements as text, with each name's line, and a lazy import as the path that it loads. */
function plain(statements, lazyImport) {
  const real = statements.filter(({ type }) => type !== "EmptyStatement");
  return JSON.stringify(real, function (key, value) {
    if (key === "loc") return this.type === "Identifier" ? value.start.line : undefined;
    if (key === "start" || key === "end" || typeof value === "bigint") return undefined;
    return (value?.type && lazyImport(value)) || value;
  });
}

function isKept(module) {
  try {
    return isDeepStrictEqual(meaningOfSource(module), meaningOfDefinition(module));
  } catch (error) {
    console.error(module.name, error);
    return false;
  }
}

const changed = JSON.parse(readFileSync(0, "utf8")).filter((module) => !isKept(module));
console.log(JSON.stringify(changed.map(({ name }) => name)));
