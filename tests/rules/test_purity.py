import ast
import doctest
import importlib
import pkgutil
import sys
from pathlib import Path

import wordmeadow
from wordmeadow import rules


def test_the_rules_import_only_the_standard_library_and_each_other():
    trees = [ast.parse(path.read_bytes()) for path in Path(rules.__file__).parent.rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    foreign = {name for name in imported if name.split(".")[0] not in sys.stdlib_module_names}
    assert foreign
    assert all(name.startswith("wordmeadow.rules") for name in foreign)


def test_the_examples_in_docstrings_are_true():
    names = [module.name for module in pkgutil.walk_packages(wordmeadow.__path__, "wordmeadow.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in names if "__main__" not in name]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0
