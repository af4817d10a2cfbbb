import json
from pathlib import Path

import pytest

from tests.support.node import run_node
from wordmeadow.server.http.bundler.modules import compile_module
from wordmeadow.server.http.bundler.scanner import SourceError
from wordmeadow.server.http.bundler.scripts import Scripts, script_of, source_map_of
from wordmeadow.server.http.bundler.source import WEB

TRICKY = [
    "const a = \"// no comment\", b = '/* nor \\' this */'; // but \"this",
    "const a = `one ${b ? `two  ${{ c: 1 }.c} // ` : '}'}  $ \\` \\${\n  three`;",
    "const a = b / c / d, e = (b) / 2, f = b[0] / 2 / c, g = b++ / 2, h = `x` / 2, i = b.return / 2;",
    "const a = /[/'\"`]\\/ +{/.test(b) ? / x /g : [/\\/*/, 1 + /a/.lastIndex, b / /c/.lastIndex];",
    "function a() { return /* why */ / b /; }\nconst c = () => /}/, d = `${/`/.source}`;",
    "const a = b + +c - -d + ++e - --f, g = b++ + c, h = typeof -b;",
    "function a() { return /*\n*/ 1; }\nlet b = 1\nlet c = b\n++c",
    "const a = \"import { b } from './b.js'; export const c\"; /* import('./d.js') */ ",
    "a.import({ export: 1 });",
    'import {\n  a as b, // why\n  c,\n} from "../b.js";\nimport * as d from "./d.js";\n',
    'import "./e.js";\nb(c, d);',
    'import{a as b}from"./b.js";var c=b;export{c as d,b};export { e as f } from "./e.js";',
    "export async function a() {}\nexport function* b() {}\nexport class C {}",
    'export const d = import(\n"../e.js"\n);',
    "export {};\n// The last line is a comment.",
]


def changed(modules):
    given = json.dumps(
        [{"name": each.name, "source": each.source, "definition": each.definition} for each in modules]
    )
    return json.loads(run_node(Path(__file__).with_name("same_meaning.js"), given=given))


def test_every_module_means_the_same_in_a_bundle_and_keeps_its_lines():
    names = [path.relative_to(WEB / "js").as_posix() for path in (WEB / "js").rglob("*.js")]
    assert len(names) > 100
    real = [compile_module(name, (WEB / "js" / name).read_text("utf-8")) for name in names]
    tricky = [compile_module(f"tricky/{number}.js", source) for number, source in enumerate(TRICKY)]
    # A second name in one export is a thing that the bundler does miss, and this test must not.
    missed = compile_module("missed.js", "export const a = 1, b = 2;")
    assert changed([*real, *tricky, missed]) == ["missed.js"]


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        ({"main.js": "export default 1;"}, "main.js: .* not this: export default 1;"),
        ({"main.js": "export let a;"}, "not this: export let a;"),
        ({"main.js": 'import a from "./a.js";'}, "not this: import a from"),
        ({"main.js": "import(`./${a}.js`);"}, "not this: import"),
        ({"main.js": "\nconst a = `b"}, "begins on line 2 does not end"),
        ({"main.js": 'import "./a.js";'}, "main.js imports a.js, which is not there"),
        ({"main.js": 'import "./a.js";', "a.js": 'import "./main.js";'}, "main.js → a.js → main.js"),
    ],
)
def test_what_cannot_be_bundled_is_refused_with_its_cause(sources, message):
    with pytest.raises(SourceError, match=message):
        Scripts(sources).bundle("main.js")


SOURCES = {
    "main.js": 'import "./lib/a.js";\nimport("./later.js");\n',
    "later.js": '// Later.\nimport "./lib/a.js";\nimport "./lib/b.js";\nsoon();\n',
    "lib/a.js": "first();\n",
    "lib/b.js": "/*\n*/\nsecond();\n",
}


def test_a_later_bundle_has_only_what_the_first_lacks():
    scripts = Scripts(SOURCES)
    assert [each.name for each in scripts.bundle("main.js")] == ["lib/a.js", "main.js"]
    assert [each.name for each in scripts.bundle("later.js")] == ["lib/b.js", "later.js"]


def test_the_source_map_leads_from_a_line_of_the_bundle_to_its_file_and_line():
    bundle = Scripts(SOURCES).bundle("later.js")
    line = script_of(bundle, "").splitlines().index("soon();")
    find = f"""const map = new (require("node:module").SourceMap)({source_map_of(bundle)});
        const found = map.findEntry({line}, 0);
        console.log(found.originalSource, found.originalLine + 1);"""
    assert run_node("--input-type=commonjs", given=find) == "/web/js/later.js 4\n"
