"""The lines of the score sheet, and the names of the base game's sources.

A name's id is its source's `kind`. Names are made once for a ruleset, so that no move makes one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from gah.engine.model.entries import Guest, Holding
from gah.engine.model.events import OTHER_LINE, SharedSource, Source
from gah.text import Message, data_term, msg, term

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

ACTIONS_LINE = term("score line", "Actions").named("actions")
EMPEROR_LINE = term("score line", "Emperor").named("emperor")
GROUPS_LINE = term("score line", "Group bonuses").named("group-bonuses")
GUESTS_LINE = Guest.line
LEFTOVERS_LINE = term("score line", "Krones and kitchen").named("krones-and-kitchen")
OCCUPIED_LINE = term("score line", "Occupied rooms").named("occupied-rooms")
POLITICS_LINE = term("score line", "Politics").named("politics")
PRINTED_LINE = term("score line", "Printed room VP").named("printed-room-vp")
WAITING_LINE = term("score line", "Waiting guests").named("waiting-guests")

EMPEROR_BONUS = msg("Emperor's bonus").named("emperor-bonus")
EMPEROR_PENALTY = msg("Emperor's penalty").named("emperor-penalty")
EMPEROR_TRACK = msg("Emperor track").named("emperor-track")
LEFTOVERS = msg("krones and kitchen").named("leftovers")
OCCUPIED_ROOMS = msg("occupied rooms").named("occupied-rooms")
STARTING_POSITION = msg("starting position").named("starting-position")
WAITING_GUESTS = msg("waiting guests").named("waiting-guests")

SETUP = SharedSource(OTHER_LINE, term("source", "setup").named("setup"), "setup")


class SourceNames:
    """The names of one ruleset's sources, and the way back to them from a save's English."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self.rewards = {
            id: msg("{guest}'s reward", guest=guest.name).named("reward")
            for id, guest in rules.guests.items()
        }
        self.groups = {
            id: msg("{colour} group", colour=colour.name).named("group")
            for id, colour in rules.colours.items()
        }
        self.rooms = {
            name: msg("room {room}", room=name).named("room")
            for name in {name for layout in rules.layouts.values() for name in layout.named}
        }
        self.actions = {
            space: msg("action {action}", action=space).named("action")
            for space in (0, *rules.actions)
        }

    def line(self, label: str) -> Message:
        """The line that has this English label, from a save or from a plugin's plain text.

        One that nobody declared takes its id from its label, as the declared ones do.
        """
        if line := self._lines.get(label):
            return line
        line = label if isinstance(label, Message) else data_term("score line", label)
        return line.named("-".join(re.findall(r"\w+", label.lower())) or str(label))

    def name(self, line: str, english: str) -> str:
        """The name that a save spells like this. One that is not known stays plain text."""
        return self._names.get((line, english)) or self._entry_names.get(english, english)

    @cached_property
    def _lines(self) -> dict[str, Message]:
        lines = [source.line for source in self._declared]
        return {line: line for line in lines if isinstance(line, Message) and line.id}

    @cached_property
    def _names(self) -> dict[tuple[str, str], str]:
        return {(source.line, source.name): source.name for source in self._declared}

    @cached_property
    def _entry_names(self) -> dict[str, str]:
        kinds = map(self._rules.entries, self._rules.registry.kinds)
        return {entry.name: entry.name for entries in kinds for entry in entries.values()}

    @cached_property
    def _declared(self) -> list[Source]:
        """The base game's come last, so that they win over a plugin's of the same English."""
        rules = self._rules
        of_plugins = [source for sources in rules.registry.sources for source in sources(rules)]
        return [*of_plugins, *self._of_entries(), *self._of_base_game()]

    def _of_entries(self) -> Iterator[Source]:
        rules = self._rules
        for kind in rules.registry.kinds:
            for entry in rules.entries(kind).values():
                if isinstance(entry, Holding):
                    yield Source(entry.line, entry.name)
        yield from (Source(POLITICS_LINE, card.name) for card in rules.politics.values())

    def _of_base_game(self) -> Iterator[Source]:
        yield SETUP
        for line, names in (
            (ACTIONS_LINE, self.actions.values()),
            (EMPEROR_LINE, (EMPEROR_BONUS, EMPEROR_PENALTY, EMPEROR_TRACK)),
            (GROUPS_LINE, self.groups.values()),
            (GUESTS_LINE, self.rewards.values()),
            (LEFTOVERS_LINE, (LEFTOVERS,)),
            (OCCUPIED_LINE, (OCCUPIED_ROOMS,)),
            (OTHER_LINE, (STARTING_POSITION,)),
            (PRINTED_LINE, self.rooms.values()),
            (WAITING_LINE, (WAITING_GUESTS,)),
        ):
            yield from (Source(line, name) for name in names)
