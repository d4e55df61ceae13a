"""What the tests of Unique Hotels share."""

from gah.engine.back_doors import position_of, timeline_of

PACK = "unique-hotels"


def events(game, kind):
    return [event for event in timeline_of(game).state.log if event.kind == kind]


def rows(game, panel, width=76, seat=None):
    """A panel's cells, as the seat to move sees them."""
    seen = position_of(game.view((game.seat_to_move or 0) if seat is None else seat))
    return seen.rules.registry.panels[panel].draw(seen, width)


def lines(game, panel, width=76, seat=None):
    return ["".join(cell.text for cell in row).rstrip() for row in rows(game, panel, width, seat)]


def panel_moves(game, panel):
    """The legal moves that can be chosen on a panel."""
    cells = (cell for row in rows(game, panel) for cell in row)
    return sorted({str(cell.move) for cell in cells if cell.move in game.legal_moves()})


def markers(game, place):
    seen = position_of(game.view(0))
    found = (marker for markers in seen.rules.registry.markers for marker in markers(seen))
    return {marker.id: marker.text for marker in found if marker.place == place}


def outlook(game, seat=0):
    seen = position_of(game.view(seat))
    return sum(outlook(seen) for outlook in seen.rules.registry.outlooks)
