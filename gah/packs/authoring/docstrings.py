"""Reads the docstrings that stand under attributes, which Python itself throws away."""

import ast
import inspect
import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from types import ModuleType

from gah.text import data_term, joined


@cache
def module_tree(module: ModuleType) -> ast.Module:
    """A module's syntax; nothing for one that was installed without its source."""
    try:
        return ast.parse(inspect.getsource(module))
    except (OSError, TypeError):
        return ast.Module([], [])


def class_body(cls: type) -> Sequence[ast.stmt]:
    """The statements of a class that is defined at the top of its module."""
    module = inspect.getmodule(cls)
    nodes = module_tree(module).body if module else []
    classes = (n for n in nodes if isinstance(n, ast.ClassDef) and n.name == cls.__name__)
    return next((node.body for node in classes), [])


def docs_in(body: Sequence[ast.stmt]) -> dict[str, str]:
    """The docstring of each assignment that has one, on one line."""
    docs = {}
    for node, after in pairwise(body):
        if isinstance(node, ast.AnnAssign | ast.Assign) and isinstance(after, ast.Expr):
            target = node.target if isinstance(node, ast.AnnAssign) else node.targets[0]
            if isinstance(after.value, ast.Constant):
                docs[ast.unparse(target)] = " ".join(str(after.value.value).split())
    return docs


def field_docs(cls: type) -> dict[str, str]:
    """The docstrings of a class's attributes, with the inherited ones."""
    return {k: doc for base in cls.__mro__[-2::-1] for k, doc in docs_in(class_body(base)).items()}


def field_help(way: Iterable[tuple[type, str]]) -> str:
    """What a field means to a player, given each class and field on the way to it."""
    docs = (field_docs(cls).get(name, "") for cls, name in way)
    # A sentence with TOML in it is for modders.
    plain = (part for doc in docs for part in re.split(r"(?<=\.) ", doc) if "`" not in part)
    return joined((data_term("field help", part) for part in plain), " ")


def summary(thing: object) -> str:
    """A docstring on one line."""
    return " ".join((thing.__doc__ or "").split())
