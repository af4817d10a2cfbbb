// An ESLint rule: a script uses only the built-ins, web APIs and syntax that the oldest browsers have.
// TypeScript says what a name refers to, so `list.findLast` is found as surely as `structuredClone`.

import ts from "typescript";
import { lacking, mdn } from "./browsers.js";

const { api, javascript } = mdn;

/** Supplied by lib/polyfills.js. */
const POLYFILLED = new Set(["Array.at", "Object.hasOwn"]);
/** Used only where the code has found that it is there. */
const OPTIONAL =
  /^(Navigator\.(share|userActivation|wakeLock)$|UserActivation\.|WakeLock|Notification|Push|\w+\.pushManager$)/;

/** What came after ES2021, of the syntax that the parser is set to accept. */
const SYNTAX = {
  "AwaitExpression:not(:function *)": ["Top-level await", javascript.operators.await.top_level],
  StaticBlock: ["A static block", javascript.classes.static.initialization_blocks],
  "BinaryExpression > PrivateIdentifier": ["#name in", javascript.classes.private_class_fields_in],
  "Literal[regex.flags=/d/]": ["The d flag", javascript.builtins.RegExp.hasIndices],
  "Literal[regex.pattern=/\\(\\?<[=!]/]": ["Lookbehind", javascript.regular_expressions.lookbehind_assertion],
};

const OPTIONS = { allowJs: true, lib: ["lib.esnext.full.d.ts"], types: [], module: ts.ModuleKind.ES2022 };
const host = ts.createCompilerHost(OPTIONS);
const parsed = new Map();

/** A type checker that knows this file, as ESLint has it, and all that it imports. */
function typed(path, text) {
  const getSourceFile = (name, version) => {
    const source = ts.sys.resolvePath(name) === path ? text : host.readFile(name);
    if (source === undefined) return undefined;
    if (parsed.get(name)?.text !== source) parsed.set(name, ts.createSourceFile(name, source, version, true));
    return parsed.get(name);
  };
  const program = ts.createProgram([path], OPTIONS, { ...host, getSourceFile });
  return { program, checker: program.getTypeChecker(), file: program.getSourceFile(path) };
}

/** MDN's entry for something that TypeScript's own library declares, with its name there. */
function entryFor(declaration, name, receiver) {
  const { parent } = declaration;
  const scope = parent.name ?? parent.parent?.name ?? parent.parent?.parent?.name;
  if (!scope) return [name, api.Window[name] ?? api[name] ?? javascript.builtins[name]];
  const owner = scope.text.replace(/^Readonly|Constructor$/g, "");
  // MDN lists a mixin's members under each interface that has them.
  for (const each of [owner, receiver, "HTMLElement", "Element", "Window"]) {
    const home = javascript.builtins[each] ?? javascript.builtins.Intl[each] ?? api[each];
    const feature = (ts.isTypeLiteralNode(parent) && home?.[`${name}_static`]) || home?.[name];
    if (feature) return [`${each}.${name}`, feature];
    if (home && each === owner) break;
  }
  return [name];
}

export default {
  meta: { type: "problem" },
  create(context) {
    const { sourceCode } = context;
    const { program, checker, file } = typed(context.filename, sourceCode.text);

    function check(node, name, feature) {
      const browsers = POLYFILLED.has(name) || OPTIONAL.test(name) ? "" : lacking(feature);
      if (browsers) context.report({ node, message: `${name} is missing from ${browsers}.` });
    }

    function checkName(node) {
      const token = ts.getTokenAtPosition(file, node.range[0]);
      const declaration = checker.getSymbolAtLocation(token)?.declarations?.[0];
      if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
      const object = ts.isPropertyAccessExpression(token.parent) ? token.parent.expression : token;
      const receiver = checker.getTypeAtLocation(object).getNonNullableType().symbol?.name;
      check(node, ...entryFor(declaration, node.name, receiver));
    }

    return {
      ...Object.fromEntries(
        Object.entries(SYNTAX).map(([selector, entry]) => [selector, (node) => check(node, ...entry)]),
      ),
      // `thing.newer?.()` asks first.
      "MemberExpression[computed=false] > Identifier.property"(node) {
        if (!node.parent.parent.optional || node.parent.parent.arguments?.includes(node.parent))
          checkName(node);
      },
      "Program:exit"() {
        const { variables, through } = sourceCode.scopeManager.globalScope;
        for (const { identifier } of [...variables.flatMap((each) => each.references), ...through]) {
          checkName(identifier);
        }
      },
    };
  },
};
