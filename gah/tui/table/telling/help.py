"""What `?` says: the open choice, its rule, the signs on the table, and the keys."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from gah.kit.lines import Cell, Line, Rows, columns, length, padded, words, wrap
from gah.session import TableView
from gah.text import msg, say
from gah.tui.table.keys import named_keys
from gah.tui.table.panels.panel import Sign
from gah.tui.table.telling.inspection import Page

KEY_COLUMN = 30


def _section(title: str, lines: Iterable[Line], width: int) -> Rows:
    head = words(say(title).upper(), "accent bold")
    return [*wrap(head, width), *(row for line in lines for row in _hanging(line, width))]


def _hanging(line: Line, width: int) -> list[Line]:
    is_listed = bool(line) and line[0].text.startswith("- ")
    return wrap(line, width, 2 if is_listed else 0) or [[]]


def _rules(table: TableView, verb: str) -> list[Page]:
    # Only the help pays for the packs and the rules screen.
    from gah.packs.loading.catalog import available_packs
    from gah.tui.screens.library.rules import reflowed

    packs = available_packs()
    topics = (topic for id in table.rules.packs if id in packs for topic in packs[id].manifest.help)
    return [
        partial(
            _section, topic.title, [words(line) for line in reflowed(say(topic.text)).split("\n")]
        )
        for topic in topics
        if verb in topic.moves
    ]


def _signs(signs: Sequence[Sign], width: int) -> Rows:
    column = min(width // 3, max(length(sign) for sign, _ in signs) + 2)
    rows: list[Line] = []
    for sign, meaning in signs:
        rows += wrap([*padded([*sign, Cell(" ")], column), *words(meaning)], width, column)
    return rows


def _keys(table: TableView, keys: Mapping[str, str], width: int) -> Rows:
    def entry(key: str, does: str, width: int) -> Rows:
        return wrap([*padded(words(key, "accent bold"), 8), *words(does)], width, 8)

    entries = [partial(entry, key, does) for key, does in named_keys(keys, table.rules)]
    return columns(entries, width, KEY_COLUMN)


def chapters(
    table: TableView, now: Sequence[Line], verb: str, signs: Sequence[Sign], keys: Mapping[str, str]
) -> dict[str, list[Page]]:
    """The pages of the help by chapter, for a choice about moves with this verb."""
    marked = [(words(m.text, m.style or "accent"), m.meaning) for m in table.all_markers]
    every = {(tuple(sign), meaning): (sign, meaning) for sign, meaning in (*signs, *marked)}
    choice = partial(_section, msg("Now"), [line for line in now if line])
    return {
        msg("This choice"): [choice, *_rules(table, verb)],
        msg("What the signs mean"): [partial(_signs, list(every.values()))],
        msg("Keys"): [partial(_keys, table, keys)],
    }
