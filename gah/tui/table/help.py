"""What `?` says: the open choice, its rule, the signs on the table, and the keys."""

from __future__ import annotations

from collections.abc import Mapping

from gah.engine.model.moves import Move
from gah.packs.loading.catalog import available_packs
from gah.tui import paint
from gah.tui.paint import Line, Run, column, flow, joined
from gah.tui.panels.scene import CHANGED, Tableau
from gah.tui.table import asking
from gah.tui.table.chooser import Chooser
from gah.tui.table.inspection import Page
from gah.tui.table.keys import named_keys

WIDTH = 70


def subject(chooser: Chooser) -> Move | None:
    """The move under the cursor, or else the sensible one."""
    return chooser.best_at(chooser.cursor) or chooser.probe(chooser.cursor) or chooser.suggestion


def _rule(tableau: Tableau, verb: str) -> list[Page]:
    from gah.tui.screens.rules import reflowed  # only the help pays for the rules screen

    packs = available_packs()
    topics = (
        topic for id in tableau.rules.packs if id in packs for topic in packs[id].manifest.help
    )
    return [
        (topic.title, [[Run(paint.printable(line))] for line in reflowed(topic.text).split("\n")])
        for topic in topics
        if verb in topic.moves
    ][:1]


def _signs(tableau: Tableau) -> list[Line]:
    rules, room = tableau.rules, next(iter(tableau.me.rooms.values()))
    states = {"empty": "not prepared", "vacant": "prepared", "occupied": "occupied"}
    rooms = (
        [paint.room_face(room, state, rules), Run(f" {text}")] for state, text in states.items()
    )
    items = (
        [Run(item.symbol, f"{id} bold"), Run(f" {item.name}")] for id, item in rules.items.items()
    )
    colours = ([paint.colour_mark(id, rules), Run(f" {c.name}")] for id, c in rules.colours.items())
    pointers = {
        "▸": "the cursor",
        "•": "can be chosen",
        CHANGED: "just changed",
        "*": "Emperor round",
    }
    return [
        joined(
            ([Run(sign, "accent bold"), Run(f" {text}")] for sign, text in pointers.items()), "   "
        ),
        joined(rooms, "  "),
        [Run("+2 on a space is VP for preparing it. Rooms of one colour that touch are a group.")],
        *flow(colours, WIDTH, "  "),
        *flow([*items, [Run("✓", "good"), Run(" served")]], WIDTH, "  "),
    ]


def _keys(keys: Mapping[str, str]) -> list[Line]:
    rows = ([*column(key, 8, "accent bold"), *column(text, 26)] for key, text in named_keys(keys))
    return flow(rows, WIDTH)


def help_pages(chooser: Chooser, keys: Mapping[str, str], verb: str) -> list[Page]:
    """The pages of the help, for a choice about moves with this verb."""
    now = [[Run(asking.question(chooser), "bold")], *asking.detail(chooser, chooser.cursor)[:1]]
    tableau = chooser.tableau
    return [("Help", now), *_rule(tableau, verb), ("Signs", _signs(tableau)), ("Keys", _keys(keys))]
