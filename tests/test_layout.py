import ast
from graphlib import TopologicalSorter
from pathlib import Path

import chemproto

ROOT = Path(chemproto.__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "chemproto").rglob("*.py")
}


def imports_of(path):
    """Those inside functions and under TYPE_CHECKING too."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            named = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in named)


def test_no_files_import_each_other_in_a_circle():
    graph = {name: set(imports_of(path)) & MODULES.keys() for name, path in MODULES.items()}
    assert "chemproto.harness.trial" in graph["chemproto.harness.team"]
    TopologicalSorter(graph).prepare()
