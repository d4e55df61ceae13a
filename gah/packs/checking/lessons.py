"""What would spoil a lesson that can be played through."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from textwrap import wrap

from gah.engine.challenges.lessons import KEY, LessonStep
from gah.engine.challenges.script import Script

ROW = 78
"""The prompt's width on the smallest table."""
ROWS_TO_PLAY, ROWS_TO_READ = 2, 3
"""With more, the table has to give up some of what a step talks about."""
IN_THE_DIALOG = ("gain", "give")
OPENS_THE_DIALOG = ("die", "action", "serve", *IN_THE_DIALOG)


def lesson_notes(steps: Sequence[LessonStep], script: Script) -> Iterator[tuple[str, str]]:
    """Each as the field and the problem."""
    for number, step in enumerate(steps, 1):
        most = ROWS_TO_PLAY if step.moves else ROWS_TO_READ
        for field in ("text", "answer"):
            text = f"{number}/{len(steps)} {KEY.sub('enter', getattr(step, field))}"
            if (rows := len(wrap(text, ROW))) > most:
                yield f"steps[{number}].{field}", f"takes {rows} rows at 80x24; keep it to {most}"
    for before, after in pairwise(script.cues):
        is_one_choice = before.move.verb in OPENS_THE_DIALOG and after.move.verb in IN_THE_DIALOG
        if is_one_choice and after.step > before.step + 1:
            problem = "is never read, as the moves around it are made in one dialog; move it"
            yield f"steps[{before.step + 2}]", problem
