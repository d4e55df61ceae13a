"""A track of cogwheels that scores for the opponent at each Emperor scoring."""

from gah.plugin import Event, Position, Register, Ruleset, Table, Topic, plural
from gah_unique_hotels.opponents.hotels import NOTES, hotel_in_play, opponent_of


def add_to(register: Register) -> None:
    """Register what fills, empties and scores the track."""
    register.listener("politics_step", lambda table, _: _change(table, +1))
    register.listener("floor", _remove)
    register.listener("column", _remove)
    register.step("stars", _score, after="emperor-tile")
    register.outlook(_outlook)
    register.event(Topic("stars", story=_tell))


def cogwheels(position: Position) -> int:
    """How many lie on the track."""
    return int(position.notes(NOTES).get("stars", 0))


def _tell(rules: Ruleset, event: Event) -> str:
    count = event.facts["cogwheels"]
    if event.facts["change"] > 0:
        return plural(
            "the stars track rose to {n} cogwheel", "the stars track rose to {n} cogwheels", count
        )
    return plural(
        "the stars track fell to {n} cogwheel", "the stars track fell to {n} cogwheels", count
    )


def _change(table: Table, change: int) -> None:
    rule, count = hotel_in_play(table).stars, cogwheels(table) + change
    if rule and 0 <= count <= rule.size:
        table.note(NOTES, "stars", count)
        table.emit("stars", {"cogwheels": count, "change": change})


def _remove(table: Table, event: Event) -> None:
    if not table.is_opponent:
        _change(table, -1)


def _score(table: Table) -> None:
    """At an Emperor scoring, an opponent's hotel with a stars track scores it."""
    hotel = hotel_in_play(table)
    if hotel.stars and table.emperor_scoring:
        opponent_of(table).score(hotel.stars.vp(cogwheels(table)), hotel.source())


def scorings_left(position: Position) -> list[int]:
    """The rounds after which the track is still to be scored."""
    rounds = (scoring.round for scoring in position.rules.numbers.emperor_scorings)
    return [round for round in rounds if round >= position.round and position.phase != "final"]


def _outlook(position: Position) -> float:
    """Each cogwheel's share of the scorings to come."""
    if not position.is_opponent or (rule := hotel_in_play(position).stars) is None:
        return 0
    return rule.vp(cogwheels(position)) * len(scorings_left(position))
