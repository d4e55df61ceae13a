"""The records that a view and a preview are made of, by the way that a program reaches them."""

import dataclasses
import inspect
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, get_args, get_origin, get_type_hints

import gah
from gah import plugin

EXPORTED = {name: getattr(module, name) for module in (plugin, gah) for name in module.__all__}


def lines():
    return set(members("View", gah.View))


def members(path, cls):
    for name, hint in types_of(cls).items():
        yield f"{path}.{name}"
        yield from inside(f"{path}.{name}", hint)


def types_of(cls):
    """The type of each public field, property and method's result."""
    types = get_type_hints(cls, localns=EXPORTED)
    for name, member in inspect.getmembers(cls):
        if isinstance(member, property):
            types[name] = result_of(member.fget)
        elif isinstance(member, cached_property):
            types[name] = result_of(member.func)
        elif inspect.isfunction(member) and not name.startswith("_"):
            types[f"{name}()"] = result_of(member)
    return {name: hint for name, hint in types.items() if not name.startswith("_")}


def result_of(function):
    return get_type_hints(function, localns=EXPORTED).get("return")


def inside(path, hint):
    """What a value holds. An exported class is left out, as it is pinned under its own name."""
    origin, args = get_origin(hint), get_args(hint)
    if origin is Literal:
        yield from (f"{path} can be {value!r}" for value in args)
    elif origin is not None:
        is_container = inspect.isclass(origin) and issubclass(origin, Iterable)
        for arg in args[1:] if origin in (Mapping, dict) else args:
            yield from inside(f"{path}[]" if is_container else path, arg)
    elif is_record(hint) and hint not in EXPORTED.values():
        yield from members(path, hint)


def is_record(hint):
    return dataclasses.is_dataclass(hint) or hasattr(hint, "_fields")
