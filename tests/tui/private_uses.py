"""Finds all that gah takes from Textual's private parts, by reading the source of both.

`python -m tests.tui.private_uses` pins them as they are now.
"""

import ast
import hashlib
import re
from collections import defaultdict
from pathlib import Path

import textual

PINS = Path(__file__).with_name("private_uses.txt")
OURS, THEIRS = Path(__file__).parents[2] / "gah", Path(textual.__file__).parent
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


def _is_private(name):
    return name.startswith("_") and not name.startswith("__")


def _is_own(node):
    """`self.x` or `super().x`."""
    return ast.unparse(node.value) in ("self", "cls", "super()")


def _bases(node):
    return [ast.unparse(base).partition("[")[0].rpartition(".")[2] for base in node.bases]


def _members(cls):
    """Each method and attribute, with the statement that first makes it."""
    found = {}
    for node in ast.walk(cls):
        if isinstance(node, FUNCTIONS):
            found.setdefault(node.name, node)
        elif isinstance(node, ASSIGNMENTS):
            for target in getattr(node, "targets", None) or [node.target]:
                for part in getattr(target, "elts", [target]):
                    if isinstance(part, ast.Attribute) and _is_own(part):
                        found.setdefault(part.attr, node)
                    elif isinstance(part, ast.Name) and node in cls.body:
                        found.setdefault(part.id, node)
    return found


class Source:
    """The classes in a folder, by name."""

    def __init__(self, folder):
        self.modules, self.classes = [], defaultdict(list)
        for path in sorted(folder.rglob("*.py")):
            if re.search("textual|gah.tui", text := path.read_text("utf-8")):
                self.modules.append(module := ast.parse(text))
                for node in module.body:
                    if isinstance(node, ast.ClassDef):
                        self.classes[node.name].append((node, text.splitlines()))


def _digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def _ancestors(cls, sources):
    found, waiting = set(), _bases(cls)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            for source in sources:
                waiting += [
                    base for node, _ in source.classes.get(name, ()) for base in _bases(node)
                ]
    return found


def _foreign_names(module):
    """Attributes of other objects, also those that `getattr` and `hasattr` name."""
    for node in ast.walk(module):
        if (
            isinstance(node, ast.Attribute)
            and not _is_own(node)
            and ast.unparse(node.value) != "os"
        ):
            yield node.attr
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith("attr"):
            yield from (str(arg.value) for arg in node.args[1:2] if isinstance(arg, ast.Constant))


def _private_modules(module):
    for node in ast.walk(module):
        if isinstance(node, ast.ImportFrom | ast.Import):
            for alias in node.names:
                package, *parts = f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(
                    "."
                )
                if package == "textual" and any(map(_is_private, parts)):
                    yield parts


def private_uses(ours=OURS, theirs=THEIRS):
    """Lines of a name in Textual, and a digest of its source there."""
    gah, library = Source(ours), Source(theirs)
    owners = defaultdict(dict)
    for name, classes in library.classes.items():
        for cls, lines in classes:
            for member, node in _members(cls).items():
                if _is_private(member):
                    owners[member][name] = _digest(lines[node.lineno - 1 : node.end_lineno])
    found = set()
    for module in gah.modules:
        for parts in _private_modules(module):
            paths = (theirs.joinpath(*parts[:n]).with_suffix(".py") for n in (len(parts), -1))
            lines = next(filter(Path.exists, paths)).read_text("utf-8").splitlines()
            found.add(f"{'.'.join(parts)} {_digest(lines)}")
        for name in _foreign_names(module):
            found |= {f"{owner}.{name} {digest}" for owner, digest in owners[name].items()}
        for cls in (node for node in ast.walk(module) if isinstance(node, ast.ClassDef)):
            used = {n.attr for n in ast.walk(cls) if isinstance(n, ast.Attribute) and _is_own(n)}
            ancestors, members = _ancestors(cls, (gah, library)), _members(cls)
            for name in {*used, *members}:
                by = f" replaced in {cls.name}" if name in members else ""
                found |= {
                    f"{owner}.{name} {digest}{by}"
                    for owner, digest in owners[name].items()
                    if owner in ancestors
                }
    return sorted(found)


if __name__ == "__main__":
    PINS.write_text("".join(f"{line}\n" for line in private_uses()), encoding="utf-8")
