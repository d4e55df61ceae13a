"""A challenge's solution, played a move at a time on a table that cannot be touched."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from gah.engine.model.errors import GahError
from gah.kit.lines import Line, words
from gah.session.career import Solution, SolutionStep, briefing_of
from gah.text import msg, plural, term
from gah.tui.screens.review.onlooker import OnlookerScreen
from gah.tui.table.choosing.routes import places_of
from gah.tui.table.display import Display, Prompt
from gah.tui.table.telling.log import log_line

if TYPE_CHECKING:
    from gah.tui.app import GahApp

UNTOLD = -1
"""The index of the first frame, which gives nothing away."""


def show_solution(app: GahApp, challenge: str) -> None:
    """Open a challenge's solution, or say why not."""
    try:
        solution = Solution(challenge)
    except GahError as error:
        app.announce([msg("Its solution cannot be played. {reason}", reason=error.message)])
        return
    if solution.steps:
        app.push_screen(SolutionScreen(solution))
    else:
        app.announce([msg("This one comes without a solution.")])


class SolutionScreen(OnlookerScreen):
    """Each move is marked on the table before it is made, so its first one serves as a hint."""

    KEPT = ("_index", "_front")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,enter,space", "step(1)", term("step", "on"), priority=True),
        Binding("left", "step(-1)", msg("back"), priority=True),
        Binding("p", "play", msg("play it yourself")),
        Binding("pagedown", "round(1)", msg("next round"), priority=True),
        Binding("pageup", "round(-1)", show=False, priority=True),
        Binding("home", "step(-9999)", term("step", "start"), priority=True),
        Binding("end", "step(9999)", term("step", "end"), priority=True),
        Binding("escape,q", "back", msg("close")),
    ]

    def __init__(self, solution: Solution) -> None:
        super().__init__(Display(solution.steps[0].table))
        self._solution, self._steps = solution, solution.steps
        self._index = UNTOLD

    def on_mount(self) -> None:
        self._go(self._index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "round" or self._steps[0].round != self._steps[-1].round

    def action_play(self) -> None:
        """Go to the challenge's own table."""
        if self.is_active:
            self.app.play_challenge(self._solution.challenge)

    def action_step(self, step: int) -> None:
        """Go some moves on, or back."""
        self._go(max(UNTOLD, min(len(self._steps), self._index + step)))

    def action_round(self, step: int) -> None:
        """Go to the start of the next round, or of the one before."""
        now = self._steps[max(0, min(self._index, len(self._steps) - 1))].round
        self._go(self._solution.start_of_round(now + step))

    def _go(self, index: int) -> None:
        self._index = index
        self.lay(self._display())

    def _display(self) -> Display:
        index, steps = self._index, self._steps
        if index == UNTOLD:
            text = plural("This solution has {n} move.", "This solution has {n} moves.", len(steps))
            advice = msg("Enter shows the next. Stop as soon as you see the rest.")
            idea = words(briefing_of(steps[0].table.rules).story, "muted")
            prompt = Prompt(words(text, "accent bold"), consequence=[words(advice)], details=[idea])
            return Display(steps[0].table, prompt)
        if index == len(steps):
            text = msg("That is the whole solution. Press p to play it yourself.")
            return Display(self._solution.end, Prompt(words(text, "good bold")))
        step = steps[index]
        caption = msg("Move {n} of {steps}: {move}", n=index + 1, steps=len(steps), move=step.label)
        path = next(places_of(step.table, step.move), ())
        return Display(
            step.table,
            Prompt(words(caption, "accent bold"), details=_outcome(step)),
            cursor=path[-1] if path else None,
            picked=path[:-1],
        )


def _outcome(step: SolutionStep) -> list[Line]:
    """Without the first line, which only repeats the move."""
    return list(filter(None, (log_line(line) for line in step.lines[1:] if not line.is_minor)))
