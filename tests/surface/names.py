"""The names and signatures of `gah` and `gah.plugin`, and the commands with their flags."""

import argparse
import dataclasses
import inspect
import re
from pathlib import Path

import gah
from gah import plugin
from gah.cli import make_parser

REFERENCE = Path(__file__).parents[2] / "docs" / "mods" / "plugin-reference.md"
MADE_BY_GAH = {"Event", "Game", "Position", "Register", "Room", "Ruleset", "Seat", "Setup"}
MADE_BY_GAH |= {"Table", "View"}


def call(function):
    """A signature without its annotations, which may be refined."""
    parameters = [
        parameter.replace(annotation=parameter.empty, default=shown(parameter.default))
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name not in ("self", "cls")
    ]
    return str(inspect.Signature(parameters))


def shown(default):
    is_plain = isinstance(default, int | str | tuple | None) or default is inspect.Parameter.empty
    return default if is_plain else ...


def promised_members(module, name, cls):
    """All that is public on the game's classes, and what the reference lists for a plugin's."""
    if module is gah:
        members = [key for key in vars(cls) if not key.startswith("_")]
        return [*members, "seat"] if name == "View" else members
    section = REFERENCE.read_text("utf-8").partition(f"\n## {name}\n")[2].partition("\n## ")[0]
    return [key for key in re.findall(r"^\| `(\w+)", section, re.MULTILINE) if key != name]


def names():
    for module in (gah, plugin):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.ismodule(thing):
                yield from (f"{path}.{key}{call(getattr(thing, key))}" for key in thing.__all__)
            if not inspect.isclass(thing) or not thing.__module__.startswith("gah"):
                is_function = inspect.isroutine(thing) or hasattr(thing, "__wrapped__")
                yield path + (call(thing) if is_function else "")
                continue
            is_built = dataclasses.is_dataclass(thing) or name in ("Move", "Source", "Ref")
            bases = [base.__name__ for base in thing.__mro__[1:] if base.__name__ in module.__all__]
            yield path + (call(thing) if is_built and name not in MADE_BY_GAH else "")
            yield from (f"{path} is a {base}" for base in bases)
            for key in promised_members(module, name, thing):
                member = getattr(thing, key, None)
                is_method = inspect.isfunction(member) or inspect.ismethod(member)
                yield f"{path}.{key}{call(member) if is_method else ''}"


def flags(parser):
    yield parser.prog
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from flags(command)
        elif action.dest != "help":
            name = "/".join(action.option_strings) or action.dest.upper()
            value = "|".join(action.choices) if action.choices else "VALUE"
            takes = f" {value}" if action.option_strings and action.nargs != 0 else ""
            usage = name + takes if action.required else f"[{name}{takes}]"
            yield f"{parser.prog} {usage}"


def lines():
    return {*names(), *flags(make_parser())}
