"""A track of cogwheels that scores for the opponent at each Emperor scoring."""

from gah.plugin import Cell, Event, Position, Register, Ruleset, Table, Topic, counted, wrap_cells
from gah_unique_hotels.opponents.hotels import COGWHEEL, NOTES, Stars, hotel_in_play, opponent_of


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
    verb = "rose" if event.facts["change"] > 0 else "fell"
    return f"the stars track {verb} to {counted(event.facts['cogwheels'], 'cogwheel')}"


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


def _scorings_left(position: Position) -> list[int]:
    rounds = (scoring.round for scoring in position.rules.numbers.emperor_scorings)
    return [round for round in rounds if round >= position.round and position.phase != "final"]


def _outlook(position: Position) -> float:
    """Each cogwheel's share of the scorings to come."""
    if not position.is_opponent or (rule := hotel_in_play(position).stars) is None:
        return 0
    return rule.vp(cogwheels(position)) * len(_scorings_left(position))


def rows(position: Position, rule: Stars, width: int) -> list[list[Cell]]:
    """The track, and what it would score next."""
    count, length = cogwheels(position), rule.row_length
    track = []
    for row, vp in enumerate(rule.row_vp):
        filled = max(0, min(length, count - row * length))
        is_last = 0 < count - row * length <= length
        cells = [Cell(COGWHEEL * filled, "accent"), Cell("." * (length - filled), "dim")]
        track.append([*cells, Cell(f" {vp} VP", "bold" if is_last else "dim")])
    notes = [Cell("A full floor or column removes one.", "dim")]
    if rounds := _scorings_left(position):
        notes.insert(0, Cell(f"Scores {rule.vp(count)} VP after round {rounds[0]}."))
    return wrap_cells(track, width, gap="  ") + wrap_cells(notes, width)
