"""What is laid over the table: things to read, questions, and the hand-over."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from gah.engine.model.moves import Move
from gah.session import Advice, LogLine
from gah.tui.paint import Line, Run, Spot, joined, length, restyled, wrap
from gah.tui.panels import spots
from gah.tui.panels.log import log_line
from gah.tui.panels.scene import Drawing, Scene, Tableau
from gah.tui.table.inspection import Page

MARGIN = 2
SECOND_THOUGHTS = {
    "end": ("End your turn?", "You could still:", "End turn", "end"),
    "die": ("No guest this turn?", "A guest comes before the die. You could:", "Take the die", ""),
    "pass": ("Pass?", "A die goes and the rest are rolled at once. You could:", "Pass", ""),
}
"""By verb: a title, a lead, the word for yes, and an action whose key also says yes."""


def nothing() -> None:
    """What closing most popups leads to."""


@dataclass(kw_only=True)
class Popup:
    """Enter closes it and runs `accept`. So does Escape, unless it has a `no` to `cancel`."""

    title: str
    lines: Sequence[Line] = ()
    yes: str = "Close"
    no: str = ""
    accept: Callable[[], object] = nothing
    cancel: Callable[[], object] = nothing
    width: int = 64
    covers_table: bool = False
    starts_at_end: bool = False
    opened_by: str = ""
    """The action whose key also closes it."""
    allows: tuple[str, ...] = ()
    """The table's other actions that work while it is open."""

    @property
    def cursor(self) -> Spot | None:
        """What has to stay in view."""
        return None

    def rows(self, scene: Scene, width: int) -> list[Line]:
        """Its contents."""
        return [row for line in self.lines for row in wrap(line, width) or [[]]]

    def move(self, dx: int, dy: int) -> bool:
        """Follow an arrow key, or return False to let it scroll."""
        return False

    def click(self, spot: Spot) -> None:
        """Follow a click on one of its own spots."""

    def draw(self, scene: Scene, width: int, height: int) -> Drawing:
        """Its contents with a margin, or in the middle of the screen if it covers the table."""
        rows = self.rows(scene, width - 2 * MARGIN)
        if self.covers_table:
            rows = [[Run(" " * ((width - length(row)) // 2)), *row] for row in rows]
            rows[:0] = [[]] * ((height - len(rows)) // 2)
        else:
            air: list[Line] = [[]] * (len(rows) + 2 <= height)
            rows = [*air, *([Run(" " * MARGIN), *row] for row in rows), *air]
        answers = [(self.yes, "choose"), (self.no, "back")]
        foot = [
            restyled(
                [Run(f" {scene.keys[action]} ", "accent fill bold"), Run(f" {label}", "bold")],
                "",
                spots.command(action),
            )
            for label, action in answers
            if label
        ]
        title = [Run(self.title, "accent bold")]
        return Drawing(title, rows, joined(foot, "   "), "" if self.covers_table else "surface")


def reading(pages: Sequence[Page], opened_by: str) -> Popup:
    """Cards in full. The first one's name is the title."""
    lines = list(pages[0][1])
    for heading, more in pages[1:]:
        lines += [[], [Run(heading, "accent bold")], *more]
    return Popup(title=pages[0][0], lines=lines, width=76, opened_by=opened_by)


def hand_over(name: Run, then: Callable[[], None]) -> Popup:
    """Hides the table until the next player has the keyboard. The last one can still undo."""
    lines = [
        [Run("Hand the keyboard to "), name, Run(".")],
        [],
        [Run("The table will show their cards.", "muted")],
    ]
    return Popup(
        title="Next player",
        lines=lines,
        yes=f"I am {name.text}",
        accept=then,
        covers_table=True,
        allows=("undo", "redo"),
    )


def second_thought(
    move: Move, undone: Sequence[str], accept: Callable[[], None], cancel: Callable[[], None]
) -> Popup:
    """Asks before a move that leaves something undone."""
    title, lead, yes, action = SECOND_THOUGHTS[move.verb]
    return Popup(
        title=title,
        lines=[[Run(lead)], *([Run("• ", "accent"), Run(text, "bold")] for text in undone)],
        yes=yes,
        no="Go back",
        accept=accept,
        cancel=cancel,
        allows=(action,),
    )


def scoring(tableau: Tableau, told: Sequence[LogLine], then: Callable[[], None]) -> Popup:
    """What a scoring has brought each seat."""
    rules, lines = tableau.rules, list[Line]()
    title, last = "The Emperor's verdict", None
    if told[0].opens_scoring:
        title, told = told[0].text, told[1:]
    for entry in told:
        event = entry.event
        if line := log_line(tableau, entry):
            part = None if entry.opens_scoring else event.seat
            lines += [[]] * (bool(lines) and last is not None and part != last) + [line]
            last = part
        if event.kind == "emperor_drop" and not tableau.table.seats[event.seat].is_opponent:
            if 0 < event.facts["end"] < rules.numbers.emperor_bonus_space:
                lines.append([tableau.name(event.seat), Run(" got neither bonus nor penalty")])
    return Popup(title=title, lines=lines, yes="Go on", accept=then, width=72, allows=("scores",))


def advice(hint: Advice, play: Callable[[], None]) -> Popup:
    """A hint's moves in words, with its reason."""
    steps = [(text, len(list(alike))) for text, alike in groupby(hint.words)]
    lines = [
        [Run(f"{number:>2}. ", "muted"), Run(text, "bold"), Run(f" ({times} times)" * (times > 1))]
        for number, (text, times) in enumerate(steps, 1)
    ]
    lines += [[], [Run(hint.reason)]]
    return Popup(title="Hint", lines=lines, yes="Play it", no="Close", accept=play)
