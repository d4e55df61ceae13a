"""The messages in Python source. Babel's own extractor loses calls that are nested in some ways."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from gah.packs.translating.hints import about_source
from gah.text.template import Template

_LITERALS = {
    "msg": ("one",),
    "tr": ("one",),
    "plural": ("one", "many"),
    "term": ("context", "one"),
}
"""The calls that make a message, and what their first arguments are."""


class Mention(NamedTuple):
    """A message, and one place where it stands."""

    english: Template
    place: str
    hint: str = ""


class NotLiteral(NamedTuple):
    """A call whose message no catalogue could know."""

    place: str
    line: int


def messages_of_package(name: str) -> Iterator[Mention | NotLiteral]:
    """Those of an installed package or module, which is found and not imported."""
    if not (spec := find_spec(name)) or not spec.origin:
        return
    origin = Path(spec.origin)
    if not spec.submodule_search_locations:
        yield from messages_in(origin.read_bytes(), origin.name)
        return
    for path in sorted(origin.parent.rglob("*.py")):
        place = f"{name}/{path.relative_to(origin.parent).as_posix()}"
        yield from messages_in(path.read_bytes(), place)


def messages_in(source: bytes, place: str) -> Iterator[Mention | NotLiteral]:
    """Those of one file."""
    if not any(f"{name}(".encode() in source for name in _LITERALS):
        return
    waiting: list[tuple[ast.AST, str]] = [(ast.parse(source), "")]
    while waiting:
        node, owner = waiting.pop()
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            owner = _owner(node, owner)
        elif isinstance(node, ast.Call) and (fields := _LITERALS.get(_called(node))):
            yield _mention(node, fields, place, owner)
        waiting += [(child, owner) for child in ast.iter_child_nodes(node) if child._fields]


def _owner(node: ast.ClassDef | ast.FunctionDef, outer: str) -> str:
    """Its name, with the first line of its docstring, or of that of the class around it."""
    name, _, about = outer.partition(": ")
    about = (ast.get_docstring(node) or about).partition("\n")[0]
    name = ".".join(filter(None, [name.rstrip("."), node.name]))
    return f"{name}: {about}" if about else f"{name}."


def _mention(
    call: ast.Call, fields: tuple[str, ...], place: str, owner: str
) -> Mention | NotLiteral:
    texts = [_literal(argument) for argument in call.args[: len(fields)]]
    if len(texts) < len(fields) or not all(texts):
        return NotLiteral(place, call.lineno)
    plain = (k for k in call.keywords if isinstance(k.value, ast.Name | ast.Attribute))
    facts = {keyword.arg: ast.unparse(keyword.value) for keyword in plain if keyword.arg}
    english = Template(**dict(zip(fields, texts, strict=True)))
    return Mention(english, place, about_source(place, owner, facts))


def _called(call: ast.Call) -> str:
    """`msg`, whether it is written so or as `plugin.msg`."""
    match call.func:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name("plugin") | ast.Attribute(attr="plugin"), name):
            return name
    return ""


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
