"""The end of a challenge: the stars, what was missed, and where to go from here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from gah.kit.goals import goal_line, star_row
from gah.kit.lines import Line, beside, centred, paragraph, wrap
from gah.session import Session
from gah.session.career import Ending
from gah.text import listed, msg, plural
from gah.tui.screens.challenges.beginning import begin_challenge, try_again
from gah.tui.screens.challenges.lectern import Lectern, in_the_middle
from gah.tui.screens.parts.bitmap import Bitmap
from gah.tui.screens.parts.street import plots, street
from gah.tui.screens.places import SECTIONS, TITLE, Place, results_of
from gah.tui.screens.season.solution import show_solution
from gah.tui.widgets.motion import Motion

if TYPE_CHECKING:
    from gah.tui.app import GahApp

SECONDS_A_STAR = 0.25
LOWEST_STREET = 9
TALL = 36
"""From this height on, the stars are drawn twice as large."""
STAR = """
    ......#......
    .....###.....
    .....###.....
    #############
    .###########.
    ...#######...
    ...#######...
    ..####.####..
    ..###...###..
    ..#.......#..
""".split()  # noqa: SIM905 - it is a picture


class EndingScreen(Lectern):
    """The stars light up one by one. No key waits for that."""

    HEADING = msg("Challenge")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "leave", msg("quit the game")),
        Binding("escape", "back", msg("the table")),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session.rules)
        self._session, self._ending = session, Ending(session)
        self._motion, self._lit = Motion(self), 0
        if self._ending.is_lesson:
            self.heading = msg("Lesson")
        elif self._ending.section == "puzzles":
            self.heading = msg("Puzzle")

    def on_mount(self) -> None:
        self.remark(self._ending.name)
        self.show(list(self._ways_on()))
        self.app.announce(self._ending.notices)
        self._motion.play(SECONDS_A_STAR * max(1, self._ending.stars), self._light)

    def _light(self, progress: float) -> None:
        self._lit = int(progress * self._ending.stars)
        self._reader.repaint()

    def _ways_on(self) -> Iterator[Place]:
        """The first is what Enter does: go on after a success, and else try again."""
        ending, session = self._ending, self._session
        retry = partial(try_again, session=session, keep=ending.is_worth_keeping)
        again = Place(msg("Try again"), "a", msg("The same cards and dice"), retry)
        onward = []
        if following := ending.next:
            begin = partial(begin_challenge, id=following.id, briefed=False)
            onward.append(Place(msg("Next"), "n", following.name, self._moving_on(begin)))
        if ending.section in SECTIONS:
            title, open_list = SECTIONS[ending.section]
            there = partial(self.app.go_to_title, partial(open_list, self.app, ending.id))
            go = self._moving_on(lambda app: there())
            onward.append(Place(title, "l", msg("Choose another"), go))
        is_success = ending.stars == len(ending.goals) or (ending.stars and following)
        yield from (*onward, again) if is_success else (again, *onward)
        if ending.has_solution:
            show = partial(show_solution, challenge=ending.id)
            yield Place(msg("Solution"), "s", msg("One way to every star, move by move"), show)
        yield from (results_of(session), TITLE)

    def _moving_on(self, go: Callable[[GahApp], object]) -> Callable[[GahApp], None]:
        def move_on(app: GahApp) -> None:
            self._session.is_done_with = not self._ending.is_worth_keeping
            go(app)

        return move_on

    def draw(self, width: int, height: int) -> list[Line]:
        ending = self._ending
        lines = (goal_line(goal, earns=not ending.assisted) for goal in ending.goals)
        goals = in_the_middle([row for line in lines for row in wrap(line, width - 2, 2)], width)
        verdict = [centred(row, width) for row in paragraph(self._verdict(), width, "accent bold")]
        remarks = [
            centred(row, width) for text in self._remarks() for row in paragraph(text, width - 2)
        ]
        text = [*verdict, [], *goals, [], *remarks]
        rows = [*in_the_middle(self._stars(width, height - len(text) - 1), width), [], *text]
        if (room := height - len(rows) - 2) >= LOWEST_STREET:
            table, coarse = ending.table, self.app.terminal.is_coarse
            rows += [[], *street(table.rules, plots(table), width, room, coarse=coarse)]
        return rows

    def _stars(self, width: int, height: int) -> list[Line]:
        most, across, down = len(self._ending.goals), len(STAR[0]), len(STAR)
        zoom = min(1 + (height >= TALL), width // (max(1, most) * (across + 2)), 2 * height // down)
        if zoom < 1 or self.app.terminal.is_coarse:
            return [star_row(self._lit, most)]
        stars = [Bitmap(across * zoom, down * zoom) for _ in range(most)]
        for number, star in enumerate(stars):
            star.stamp(0, 0, STAR, ["accent" if number < self._lit else "muted/shade"], zoom)
        return beside(*(star.rows() for star in stars), gap=2 * zoom)

    def _verdict(self) -> str:
        ending, most = self._ending, len(self._ending.goals)
        if not most:
            return msg("The challenge is over")
        if ending.assisted:
            return msg("No stars, as the game was assisted")
        if ending.stars == most:
            return msg("Every star is yours") if most > 1 else msg("The star is yours")
        if not ending.stars:
            return msg("No star this time")
        return plural("{stars} of {n} star", "{stars} of {n} stars", most, stars=ending.stars)

    def _remarks(self) -> Iterator[str]:
        ending = self._ending
        if ending.recap:
            yield ending.recap
        if ending.has_solution and not ending.stars and not ending.assisted:
            yield msg("Another try has the same cards and dice. If you are stuck, see Solution.")
        if ending.best > ending.stars:
            yield plural(
                "Your best is still {n} star.", "Your best is still {n} stars.", ending.best
            )
        if ending.opened:
            yield msg("Now open: {names}.", names=listed(each.name for each in ending.opened))
        elif ending.stars_wanting:
            yield plural(
                "{n} more star opens the next.",
                "{n} more stars open the next.",
                ending.stars_wanting,
            )

    def action_leave(self) -> None:
        """Leave the game, as from its table."""
        self.app.leave_table()
