"""The skeleton key on the table."""

from gah.plugin import Cell, Position, Rows, kit, msg
from gah_start_player.key import NOBODY, Key, holder, key_move, key_of

WIDEST = 50


def draw(position: Position, width: int) -> Rows:
    """Who starts the next round, and the key's actions while it is on the table."""
    key, seat, width = key_of(position.rules), holder(position), min(width, WIDEST)
    if seat == NOBODY:
        terms = msg("Instead of a die, at strength {strength}:", strength=key.strength)
        rows = kit.paragraph(terms, width - 2, "muted")
        rows += _actions(position, key, width - 2)
    else:
        taken = msg("Taken this round: {who}", who=position.seats[seat].name)
        rows = kit.paragraph(taken, width - 2, "muted")
    if position.round < position.rules.numbers.rounds:
        starter = position.start_player if seat == NOBODY else seat
        line = [*kit.words(msg("Starts the next round:"), "muted"), Cell(" ")]
        rows += kit.wrap([*line, *kit.seat_name(position.seats, starter)], width - 2)
    return kit.card(key.name, rows, width, entry=key)


def _actions(position: Position, key: Key, width: int) -> list[list[Cell]]:
    rules, rows = position.rules, []
    for space in key.actions:
        action = [kit.die(rules, space), Cell(" "), *kit.words(rules.actions[space].name)]
        boost = kit.linked(kit.words(msg("boosted"), "accent"), key_move(space, boost=True), key)
        gap = Cell(" " * max(2, width - 1 - kit.length([*action, *boost])))
        rows += kit.wrap([Cell(" "), *kit.linked(action, key_move(space), key), gap, *boost], width)
    return rows
