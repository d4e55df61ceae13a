"""Every message in the source, through Babel."""

import ast
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract

ROOT = Path(__file__).parents[2]
KEYWORDS = {"msg": None, "tr": None, "plural": (1, 2), "term": ((1, "c"), 2)}
LITERALS = {"msg": 1, "tr": 1, "plural": 2, "term": 2}


class NotLiteral(ValueError):
    """A message that no catalogue could know."""


def calls(file, keywords, comment_tags, options):
    """A Babel extraction method. Babel's own loses calls that are nested in certain ways."""
    for node in ast.walk(ast.parse(file.read())):
        name = isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id
        if name in keywords:
            texts = [arg.value for arg in node.args if isinstance(arg, ast.Constant)]
            wanted = node.args[: LITERALS[name]]
            if len(wanted) < LITERALS[name] or not all(map(_is_text, wanted)):
                raise NotLiteral(f"{file.name}:{node.lineno}: {name}() needs literal text")
            yield node.lineno, name, tuple(texts[: len(wanted)]), []


def _is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value


def messages_in(paths):
    found = Catalog()
    for path in paths:
        with path.open("rb") as file:
            for line, message, _, context in extract(calls, file, KEYWORDS):
                found.add(message, locations=[(str(path), line)], context=context)
    return [message for message in found if message.id]


def source_files():
    return sorted(path for folder in ("gah", "plugins") for path in (ROOT / folder).rglob("*.py"))
