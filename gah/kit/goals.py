"""A challenge's stars, its goals and its briefing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gah.engine.challenges.briefing import Briefing, briefing_of
from gah.engine.challenges.goals import Standing, standings
from gah.engine.runtime.position import Position
from gah.kit import signs
from gah.kit.lines import Cell, Line, Rows, flow, in_a_row, length, padded, paragraph, words, wrap
from gah.text import joined, lines_of, msg

BOARD = "challenge"
"""The id of the board that a challenge has on the table."""
_GAP = "  "
_GLUE = Cell(" ", "on:surface")
"""No row breaks at a space that has a background. This is the header's own."""
_PROGRESS_WIDTH = 8
"""What a goal's count is given at least, so that the rows stay the same while it grows."""


def star_row(stars: int, most: int) -> Line:
    """The stars that were earned, and then those that are missing."""
    return [Cell(signs.BONUS * stars, "accent bold"), Cell(signs.NO_STAR * (most - stars), "muted")]


def goal_sign(goal: Standing, *, earns: bool = True) -> Cell:
    """Met, open or missed. Where no star can be earned, one that is met has a tick."""
    if goal.is_met:
        return Cell(signs.BONUS, "accent bold") if earns else Cell(signs.TICK, "good")
    return Cell(signs.TIMES, "bad") if goal.is_settled else Cell(signs.NO_STAR, "muted")


def goal_line(goal: Standing, *, earns: bool = True) -> Line:
    """A goal in full, with how far it has come."""
    return in_a_row([[goal_sign(goal, earns=earns)], words(goal.text), _progress(goal)])


def _progress(goal: Standing) -> Line:
    text = msg("({progress})", progress=goal.progress) if goal.progress else ""
    return words(text, "good" if goal.is_met else "bold")


def goals_in_brief(
    goals: Sequence[Standing], lead: Line, width: int, most_rows: int, *, earns: bool = True
) -> list[Line]:
    """The goals side by side after `lead`, in the fullest words that a few rows can hold.

    Each keeps to one row if they fit like that.
    """
    for texts in _wordings(goals):
        parts, snug = [lead] if lead else [], [lead]
        for goal, text in zip(goals, texts, strict=True):
            name = [goal_sign(goal, earns=earns), *([_GLUE, *words(text)] if text else [])]
            parts.append([*name, Cell(" "), *padded(_progress(goal), _PROGRESS_WIDTH)])
            snug.append(in_a_row([name, _progress(goal)]))
        for rows in (flow(parts, width, _GAP), wrap(in_a_row(snug, _GAP), width, 2)):
            if len(rows) <= most_rows and all(length(row) <= width for row in rows):
                return rows
    return [in_a_row([goal_sign(goal, earns=earns)] for goal in goals)]


def _wordings(goals: Sequence[Standing]) -> Iterator[list[str]]:
    """Words are given up one goal at a time: first by those that are settled, then the longest."""
    texts = [goal.text for goal in goals]
    order = sorted(
        range(len(goals)), key=lambda n: (not goals[n].is_settled, -length(words(goals[n].text)))
    )
    for shorter in ([goal.brief for goal in goals], [""] * len(goals)):
        for number in order:
            yield texts.copy()
            texts[number] = shorter[number]
    yield texts


def briefing_rows(briefing: Briefing, width: int, goals: Sequence[Line] = ()) -> list[Line]:
    """The story, the goals and all that differs from an ordinary game."""
    goals = goals or [[Cell(f"{signs.NO_STAR} ", "accent"), *words(g)] for g in briefing.goals]
    rules = [[Cell(f"{signs.CHOOSABLE} ", "muted"), *words(rule)] for rule in briefing.house_rules]
    blocks = [
        [row for line in lines_of(briefing.story) for row in paragraph(line, width, "muted")],
        [row for goal in goals for row in wrap(goal, width, 2)],
        [words(msg("House rules"), "bold"), *(r for rule in rules for r in wrap(rule, width, 2))]
        if rules
        else [],
        paragraph(joined(briefing.length, " "), width),
    ]
    return [row for block in blocks if block for row in ([], *block)][1:]


def draw_board(position: Position, width: int) -> Rows:
    """The briefing, with the goals as they stand."""
    briefing = briefing_of(position.rules)
    rows = briefing_rows(briefing, width, [goal_line(goal) for goal in standings(position)])
    return [*paragraph(briefing.name, width, "bold"), *rows]
