"""What has happened: the log in words, and the steps in which a screen can show it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from gah.engine.back_doors import onlookers_view, position_of, tell
from gah.engine.model.events import Event
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.frozen_classes import frozen_class
from gah.session.history import OPENING, History, Play
from gah.session.table.table_view import TableView, table_for
from gah.text import WHO, parts

StepKind = Literal["deed", "roll", "scoring", "final"]
MINOR = ("queue", "pay", "give")
VERDICTS = ("bonus", "penalty")


class LogLine:
    """An event with its words. Every seat may see it."""

    def __init__(self, number: int, event: Event, position: Position) -> None:
        self._position = position
        self.number = number
        """Its place in the log."""
        self.event = event

    @cached_property
    def text(self) -> str:
        """Empty if it is not worth a line."""
        return tell(self.event, self._position)

    @property
    def is_about_its_seat(self) -> bool:
        """Whether it says that its seat did something."""
        return any(part.slot == WHO for part in parts(self.text))

    @property
    def is_news(self) -> bool:
        """False without words, and for any event that ends where it started."""
        facts = self.event.facts
        stood_still = "start" in facts and facts["start"] == facts.get("end")
        return not stood_still and bool(self.text)

    @property
    def is_minor(self) -> bool:
        """Whether only the whole log has room for it."""
        return self.event.kind in MINOR

    @property
    def opens_scoring(self) -> bool:
        """Whether it is the heading of a scoring."""
        return self._position.rules.events[self.event.kind].opens_scoring

    @property
    def is_heading(self) -> bool:
        """Whether it opens a round or a scoring."""
        return self.event.kind == "round_start" or self.opens_scoring


@frozen_class
class StoryStep:
    """One thing that another seat did, a roll of the dice, a whole scoring, or the final one."""

    kind: StepKind
    seat: int | None
    """For a deed, whose turn or choice it is a part of."""
    lines: tuple[LogLine, ...]
    table: TableView
    """As the watcher may see it afterwards."""

    @property
    def start(self) -> int:
        """Where its lines begin in the log."""
        return self.lines[0].number

    @property
    def end(self) -> int:
        """Where they end."""
        return self.lines[-1].number + 1


@frozen_class
class Recap:
    """All that has happened since a seat last chose."""

    lines: tuple[LogLine, ...]
    """From the start of that choice, so with what it brought."""
    steps: tuple[StoryStep, ...]
    before: TableView
    """The table on which it was made."""


class _Cut(NamedTuple):
    kind: StepKind
    seat: int | None
    first: int
    last: int


class Story:
    """Keeps the lines of a history's log, which all watchers share."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._position = position_of(onlookers_view(history.state))
        self._lines: tuple[LogLine, ...] = ()

    @property
    def log(self) -> tuple[LogLine, ...]:
        """A line for every event."""
        events, known = self._history.state.log, len(self._lines)
        if known < len(events):
            new = enumerate(events[known:], known)
            self._lines += tuple(LogLine(number, event, self._position) for number, event in new)
        return self._lines

    def forget_undone(self) -> None:
        """Drop the lines whose events were taken back."""
        self._lines = self._lines[: len(self._history.state.log)]

    def steps(self, viewer: int | None, since: int, chooser: int | None) -> tuple[StoryStep, ...]:
        """The steps that begin at or after a line of the log, without the deeds of `chooser`."""
        return tuple(
            StoryStep(cut.kind, cut.seat, news, table_for(state, viewer, is_mid_move=True))
            for cut, news, state in self._told(since, chooser)
        )

    def _told(
        self, since: int, chooser: int | None
    ) -> Iterator[tuple[_Cut, tuple[LogLine, ...], State]]:
        history = self._history
        numbers = range(history.latest, OPENING, -1)
        first = next((n for n in numbers if history.start_of(n) <= since), OPENING)
        for play in map(history.recall, range(first, history.latest + 1)):
            lines = self.log[play.start : play.start + len(play.moments)]
            for cut in _cuts(play, lines):
                is_own = cut.kind == "deed" and cut.seat == chooser
                if lines[cut.first].number >= since and not is_own:
                    news = tuple(line for line in lines[cut.first : cut.last + 1] if line.is_news)
                    yield cut, news, play.moments[cut.last].state

    def _last_play(self, chooser: int | None) -> Play:
        history = self._history
        return history.recall(history.latest if chooser is None else history.last_by([chooser]))

    def last_choice(self, chooser: int | None) -> tuple[int, int]:
        """Where a recap's lines begin in the log, and where its steps do. It makes no table."""
        start = self._last_play(chooser).start
        firsts = (news[0].number for _, news, _ in self._told(start, chooser))
        return start, next(firsts, len(self.log))

    def recap(self, viewer: int | None, chooser: int | None) -> Recap:
        """What has happened since a seat last chose, or without one since the last play began."""
        play = self._last_play(chooser)
        steps = self.steps(viewer, play.start, chooser)
        is_opening = play.mover is None and play.moments  # before which nothing is laid out
        before = play.moments[-1].state if is_opening else play.before
        return Recap(self.log[play.start :], steps, table_for(before, viewer))


def _cuts(play: Play, lines: Sequence[LogLine]) -> Iterator[_Cut]:
    """A scoring is one step up to the next round or turn. Anything else is a step of its own."""
    acting, scoring = play.mover, None
    for index, line in enumerate(lines):
        kind = line.event.kind
        if kind in ("round_start", "turn", "final_scoring"):
            if scoring:
                yield scoring
            acting = line.event.seat if kind == "turn" else None
            scoring = _Cut("final", None, index, index) if kind == "final_scoring" else None
        elif scoring:
            scoring = scoring._replace(last=index)
        elif line.opens_scoring or kind in VERDICTS:
            scoring = _Cut("scoring", None, index, index)
        elif kind == "roll":
            opens_round = index > 0 and lines[index - 1].event.kind == "round_start"
            yield _Cut("roll", None, index - 1 if opens_round else index, index)
        elif not line.is_minor and line.is_news:
            yield _Cut("deed", line.event.seat if acting is None else acting, index, index)
    if scoring:
        yield scoring
