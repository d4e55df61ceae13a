"""The skeleton key on the table."""

from gah.plugin import Cell, Position, Rows, wrap_cells
from gah_start_player.key import NOBODY, holder, key_move, key_of


def draw(position: Position, width: int) -> Rows:
    """Who starts the next round, and the key's actions while it is on the table."""
    rules, seat = position.rules, holder(position)
    key = key_of(rules)
    card = (key.kind, key.id)
    if seat != NOBODY:
        return [
            [Cell("Taken by ", "dim", card=card), _name(position, seat)],
            *_next(position, seat),
        ]
    rows = [[Cell(f"Instead of a die, at strength {key.strength}:", "dim", card=card)]]
    names = {
        space: rules.actions[space].short or rules.actions[space].name for space in key.actions
    }
    column = max(map(len, names.values()))
    actions = [
        [
            Cell(f"{space} {name:{column}}", move=key_move(space), card=card),
            Cell("  "),
            Cell("+1", "accent", key_move(space, boost=True), card),
        ]
        for space, name in names.items()
    ]
    return rows + wrap_cells(actions, width, gap="   ") + _next(position, position.start_player)


def _name(position: Position, seat: int) -> Cell:
    return Cell(position.seats[seat].name, f"seat{seat}")


def _next(position: Position, seat: int) -> list[list[Cell]]:
    if position.round == position.rules.numbers.rounds:
        return []
    return [[Cell("Next start: ", "dim"), _name(position, seat)]]
