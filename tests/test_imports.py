"""Imports run one way."""

import ast
import graphlib
import sys

from support import ROOT, SOBER, run

MODULES = {
    ".".join(path.relative_to(ROOT / top).with_suffix("").parts): ast.parse(path.read_bytes())
    for top in ("server", "train")
    for path in (ROOT / top).rglob("*.py")
    if path.stem != "__init__"
}
LAYERS = [
    "arrays errors paths reply sanitise validation",
    "limits messages text",
    "language neural storage",
    "inputs story_dates system",
    "model",
    "extract shipped story",
    "explain",
    "evidence",
    "assemble signals",
    "findings",
    "checker",
    "site",
    "web",
    "cli",
    "__main__",
]
"""A part of `askance` may import from itself, and from earlier layers."""


def imports(name):
    """An import for a type alone runs nothing, and does not count."""
    running = [node for node in MODULES[name].body if not ast.unparse(node).startswith("if TYPE_CHECKING")]
    for node in ast.walk(ast.Module(running, [])):
        if isinstance(node, ast.ImportFrom):
            yield from {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)} & MODULES.keys()


def test_no_module_imports_itself_through_others():
    order = list(graphlib.TopologicalSorter({name: set(imports(name)) for name in MODULES}).static_order())
    assert (
        order.index("askance.language.english.tokens")
        < order.index("askance.checker")
        < order.index("askance.cli.main")
    )


def test_each_part_imports_only_from_the_layers_below_it():
    layer = {part: at for at, parts in enumerate(LAYERS) for part in parts.split()}
    upward = [
        (name, other)
        for name in MODULES
        for other in imports(name)
        if name.startswith("askance.") and name != "askance.cli.training" and name.split(".")[1] != other.split(".")[1]
        if other.startswith("askance_train") or layer[other.split(".")[1]] >= layer[name.split(".")[1]]
    ]
    assert upward == []


def test_a_check_in_python_loads_no_server_command_line_or_training_library():
    program = f"import askance, sys; askance.check_page({SOBER['text']!r}); print(*sys.modules)"
    loaded = {name.partition(".")[0] for name in run("-c", program, program=sys.executable).stdout.split()}
    assert "trafilatura" in loaded
    assert not loaded & {"flask", "click", "sklearn", "scipy", "askance_train"}


def test_only_the_language_package_names_a_language():
    outside = [name for name in MODULES if not name.startswith("askance.language.")]
    assert len(outside) > 100
    assert [name for name in outside if "askance.language.english" in ast.unparse(MODULES[name])] == []
