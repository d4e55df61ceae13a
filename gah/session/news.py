"""What each seat has done since another last chose, with every VP accounted for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from gah.engine.model.entries import EMPEROR, VP
from gah.engine.model.events import Event
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.sources import EMPEROR_LINE
from gah.engine.vocabulary.topics import EVENTS
from gah.frozen_classes import frozen_class
from gah.session.story import LogLine
from gah.text import joined, msg, plural

BASE_EVENTS = frozenset(topic.name for topic in EVENTS)


@frozen_class
class Deed:
    """One thing that a seat did, as a phrase that follows its name."""

    text: str
    brief: str
    vp: int = 0
    is_detail: bool = False
    """Whether it can go unsaid where room is short, unless it scored."""


@frozen_class
class Account:
    """The VP of a seat's deeds add up to `vp`, and so do those of its `lines`."""

    seat: int
    vp: int
    deeds: tuple[Deed, ...]
    lines: tuple[tuple[str, int], ...]
    """By line of the score sheet."""


def vp_of(event: Event) -> int:
    """What an event adds to its seat's score."""
    if event.kind == "final_vp":
        return int(event.facts["vp"])
    sign = {"gain": 1, "lose": -1, "pay": -1}.get(event.kind, 0)
    return sign * int(event.facts["goods"].get(VP, 0)) if sign else 0


def is_cause(line: LogLine) -> bool:
    """Whether a plugin tells of something that no seat did, which may explain the next VP."""
    event = line.event
    is_other = event.kind in BASE_EVENTS or event.reveals or line.is_heading
    return not is_other and not line.is_about_its_seat


class _Bookkeeper:
    """Collects one seat's events."""

    def __init__(self, rules: Ruleset, is_opponent: bool) -> None:
        self._rules, self._is_opponent = rules, is_opponent
        self._deeds: list[Deed] = []
        self._about: dict[str, int] = {}
        """The deed that each card is the subject of, so that its VP can join it."""
        self._lines: Counter[str] = Counter()
        self._rooms = self._steps = 0

    def add(self, line: LogLine, cause: str) -> None:
        event = line.event
        if vp := vp_of(event):
            self._score(event, vp, cause)
        if event.kind == "gain":
            self._steps += event.facts["goods"].get(EMPEROR, 0)
        elif event.kind == "prepare":
            self._rooms += 1
        elif deed := self._deed(line):
            subjects = (value for value in event.facts.values() if isinstance(value, str))
            self._about |= dict.fromkeys(subjects, len(self._deeds))
            self._deeds.append(deed)

    def _score(self, event: Event, vp: int, cause: str) -> None:
        source = event.source
        self._lines[source.line] += vp
        name = source.name or source.line
        if (subject := source.id or name) not in self._about:
            self._about[subject] = len(self._deeds)
            text = msg("{source} ({cause})", source=name, cause=cause) if cause else name
            self._deeds.append(Deed(text, name))
        deed = self._deeds[self._about[subject]]
        brief = name if deed.is_detail else deed.brief
        self._deeds[self._about[subject]] = replace(deed, vp=deed.vp + vp, brief=brief)

    def _deed(self, line: LogLine) -> Deed | None:
        event, rules = line.event, self._rules
        facts = event.facts
        match event.kind:
            case "take_guest":
                guest = rules.guests[facts["guest"]].name
                return Deed(msg("took {guest}", guest=guest), guest)
            case "accommodate" if not self._is_opponent or facts["guest"] not in self._about:
                guest = rules.guests[facts["guest"]].name
                checked_in = msg("checked in {guest}", guest=guest)
                return Deed(checked_in, checked_in)
            case "accommodate":  # an opponent needs no café, so taking and checking in are one deed
                taken = self._about[facts["guest"]]
                text = msg("checked in {guest}", guest=rules.guests[facts["guest"]].name)
                self._deeds[taken] = replace(self._deeds[taken], text=text)
                return None
            case "die":
                return _die(rules, facts)
            case "hire":
                hired = msg("hired {card}", card=rules.staff[facts["staff"]].name)
                return Deed(hired, hired)
            case "claim":
                card = rules.politics[facts["politics"]].name
                claimed = msg("claimed {card}", card=card)
                by_card = msg("claimed {card} by its card, without the condition", card=card)
                if self._is_opponent:
                    return Deed(by_card, msg("claimed {card} by its card", card=card))
                return Deed(claimed, claimed)
            case "pass":
                return Deed(msg("passed"), msg("passed"))
        if event.kind in BASE_EVENTS or event.reveals or not line.is_about_its_seat:
            return None
        return Deed(line.text, line.text, is_detail=True)

    def account(self, seat: int) -> Account:
        deeds = list(self._deeds)
        if self._rooms:
            rooms = plural("prepared {n} room", "prepared {n} rooms", self._rooms)
            deeds.append(Deed(rooms, rooms, is_detail=True))
        if self._steps:
            steps = self._rules.describe_goods({EMPEROR: self._steps})
            # Beside VP from the Emperor, the track's short name would read as more of them.
            is_clear = EMPEROR_LINE not in self._lines
            short = self._rules.describe_goods({EMPEROR: self._steps}, brief=is_clear)
            deeds.append(Deed(msg("gained {goods}", goods=steps), joined(["+", short], "")))
        return Account(seat, self._lines.total(), tuple(deeds), tuple(self._lines.items()))


def _die(rules: Ruleset, facts: Mapping[str, object]) -> Deed:
    face, marked = facts["die"], str(facts["marked"])
    if not marked:
        return Deed(msg("took a {face}", face=face), msg("a {face}", face=face))
    named = {"colour": rules.entries("die")[marked].name, "face": face}
    return Deed(msg("took the {colour} {face}", **named), msg("the {colour} {face}", **named))


def accounts(
    lines: Iterable[LogLine], rules: Ruleset, opponents: frozenset[int]
) -> tuple[Account, ...]:
    """An account for each seat that did or scored anything, in the order that they began."""
    keepers: dict[int, _Bookkeeper] = {}
    cause = ""
    for line in lines:
        seat = line.event.seat
        keepers.setdefault(seat, _Bookkeeper(rules, seat in opponents)).add(line, cause)
        cause = line.text if is_cause(line) else ""
    found = (keeper.account(seat) for seat, keeper in keepers.items())
    return tuple(account for account in found if account.deeds)
