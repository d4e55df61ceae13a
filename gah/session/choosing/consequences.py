"""What a choice would bring, read from the events of its preview."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from gah.engine.model.events import Event
from gah.engine.views.questions import Question
from gah.session.table.table_view import TableView
from gah.text import msg

NOT_MY_MOVE = ("turn", "round_start", "bonus", "penalty")
"""The events with which the game moves on, as it also does with a scoring."""


class Note(NamedTuple):
    """A phrase about a choice."""

    id: str
    """`wasted`, `complete`, `missed`, `group`, `emperor`, `room` or `waiting`."""
    text: str
    tone: Literal["good", "bad", "neutral"]


@dataclass(frozen=True)
class Outcome:
    """What some events come to for the seat that chose."""

    goods: Mapping[str, int] = field(default_factory=dict)
    """The net gain of each track and item; a loss is negative."""
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True)
class Consequence:
    """What a move brings, if its items go where they are most needed."""

    label: str
    goods: Mapping[str, int] = field(default_factory=dict)
    """The net gain of each track and item; a loss is negative."""
    notes: tuple[Note, ...] = ()
    in_label: frozenset[str] = frozenset()
    """The goods whose whole change the label names already, as a price or a prize."""
    next: tuple[Question, ...] = ()
    """What would be asked next, where that does not go without saying."""
    remark: str = ""
    """A sentence in place of that: what a pass means, or how many cards could be hired."""

    @property
    def unsaid(self) -> dict[str, int]:
        """The goods that the label does not name."""
        return {what: amount for what, amount in self.goods.items() if what not in self.in_label}


def outcome_of(table: TableView, events: Sequence[Event], after: TableView | None) -> Outcome:
    """The gains and losses among a preview's events, and what they complete."""
    topics, net, notes = table.rules.events, Counter[str](), list[Note]()
    caused = takewhile(
        lambda event: event.kind not in NOT_MY_MOVE and not topics[event.kind].opens_scoring, events
    )
    for event in (event for event in caused if event.seat == table.seat):
        if event.kind == "gain":
            net.update(event.facts["goods"])
        elif event.kind in ("pay", "lose"):
            net.subtract(event.facts["goods"])
        notes += _notes_on(table, event)
    goods = {what: amount for what, amount in net.items() if amount}
    return Outcome(goods, (*notes, *_emperor(table, after)))


def _notes_on(table: TableView, event: Event) -> Iterator[Note]:
    rules, facts = table.rules, event.facts
    if event.kind == "gain" and facts["wasted"]:
        wasted = rules.describe_goods(facts["wasted"])
        yield Note("wasted", msg("{goods} lost to the limit", goods=wasted), "bad")
    elif event.kind == "complete":
        guest = rules.guests[facts["guest"]].name
        yield Note("complete", msg("completes {guest}", guest=guest), "good")
    elif event.kind == "missed" and facts["effect"]:
        yield Note("missed", msg("you cannot {effect} now", effect=facts["effect"]), "bad")
    elif event.kind == "group":
        bonus = rules.describe_goods(table.me.group_bonus(facts["colour"], facts["size"]))
        yield Note("group", msg("with {goods} for the full group", goods=bonus), "good")


def _emperor(table: TableView, after: TableView | None) -> Iterator[Note]:
    now, then = table.me.forecast, after.me.forecast if after else None
    if not now or not then or now.round != then.round or now.outcome == then.outcome:
        return
    if then.outcome == "bonus":
        yield Note("emperor", msg("reaches the Emperor's bonus"), "good")
    elif then.outcome == "penalty":
        yield Note("emperor", msg("risks the Emperor's penalty"), "bad")
    elif now.outcome == "bonus":
        yield Note("emperor", msg("loses the Emperor's bonus"), "bad")
    else:
        yield Note("emperor", msg("avoids the Emperor's penalty"), "good")


def prospects(table: TableView, guest: str) -> Iterator[Note]:
    """Whether a guest from the queue could be checked in."""
    rules = table.rules
    if guest not in table.guests_on_offer or table.phase == "setup":
        return
    colour = rules.colours[rules.guests[guest].colour]
    if table.me.has_room_for(guest):
        yield Note("room", msg("you have a room ready"), "good")
    elif colour.any_room:
        yield Note("room", msg("you have no room ready"), "bad")
    else:
        yield Note("room", msg("you have no {colour} room ready", colour=colour.name), "bad")
    if table.round == rules.numbers.rounds:
        penalty = rules.numbers.waiting_guest_penalty
        yield Note("waiting", msg("-{vp} VP if left waiting", vp=penalty), "bad")
