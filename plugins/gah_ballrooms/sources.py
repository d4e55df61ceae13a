"""The module's lines of the score sheet, and what its VP are called there."""

from collections.abc import Iterator

from gah.plugin import Ruleset, Source, term
from gah_ballrooms.entries import Ballroom, RehearsalRoom
from gah_ballrooms.places import BALCONY, DancePlace
from gah_ballrooms.prizes import ROWS

REHEARSAL_LINE = term("score line", "Rehearsal room").named("rehearsal-room")
ROWS_LINE = term("score line", "Ballroom rows").named("ballroom-rows")
SCORING_LINE = term("score line", "Ballroom scoring").named("ballroom-scoring")


def of_row(rules: Ruleset, place: DancePlace) -> Source:
    """For the bonus of a place."""
    return Source(ROWS_LINE, place.describe(rules, "name"), "row")


def of_area(room: RehearsalRoom) -> Source:
    """For the bonus of an emptied area."""
    return Source(REHEARSAL_LINE, room.name, "area")


def of_scoring(ballroom: Ballroom) -> Source:
    """For the scoring of a ballroom."""
    return Source(SCORING_LINE, ballroom.name, ballroom.id)


def every_source(rules: Ruleset) -> Iterator[Source]:
    """All that a save's score sheet may name."""
    yield of_row(rules, BALCONY)
    yield from map(of_area, rules.all(RehearsalRoom).values())
    for ballroom in rules.all(Ballroom).values():
        yield of_scoring(ballroom)
        yield from (of_row(rules, DancePlace(ballroom.id, row)) for row in ROWS)
