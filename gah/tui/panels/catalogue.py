"""Every panel of a game, by id."""

from collections.abc import Callable, Container
from functools import partial

from gah.tui.panels import bars, boards, dice, goals, guests, hotels, log, prompt, spots, staff
from gah.tui.panels.scene import Drawing, Scene, Tableau

Painter = Callable[[Scene, int, int], Drawing]
"""Draws a panel for the width and height inside its frame."""

_PAINTERS: dict[str, Painter] = {
    spots.HEADER: bars.draw_header,
    spots.GUESTS: guests.draw_queue,
    spots.DICE: dice.draw_dice,
    spots.HOTEL: hotels.draw_hotel,
    spots.CAFE: guests.draw_cafe,
    spots.STAFF: staff.draw_staff,
    spots.POLITICS: goals.draw_politics,
    spots.EMPEROR: goals.draw_emperor,
    spots.PROMPT: prompt.draw_prompt,
    spots.LOG: log.draw_log,
    spots.FOOTER: bars.draw_footer,
}


def painter(panel: str) -> Painter:
    """What draws a panel."""
    if panel.startswith(spots.RIVAL):
        return partial(hotels.draw_rival, int(panel.removeprefix(spots.RIVAL)))
    if panel.startswith(spots.BOARD):
        return partial(boards.draw_board, panel.removeprefix(spots.BOARD))
    return _PAINTERS[panel]


def rival_panels(tableau: Tableau, seat: int) -> list[str]:
    """A rival's hotel and, for a solo opponent, the panel with its card."""
    kind = tableau.table.seats[seat].kind
    return [spots.rival(seat), *([spots.board(kind)] if kind in tableau.table.boards else [])]


def extra_panels(tableau: Tableau) -> dict[str, str]:
    """The names of the panels that are not always in view, by id."""
    boards = {spots.board(id): board.title for id, board in tableau.table.boards.items()}
    names = {spots.STAFF: "Staff"}
    for seat in tableau.rivals:
        names[spots.rival(seat)] = tableau.name(seat).text
        names |= {id: boards[id] for id in rival_panels(tableau, seat)[1:]}
    return names | boards


def by_importance(tableau: Tableau) -> list[str]:
    """The rivals' hotels, each plugin's first board, and an opponent's card.

    The card is last, since it comes forward while its turn is told.
    """
    cards = [id for seat in tableau.rivals for id in rival_panels(tableau, seat)[1:]]
    firsts: dict[str, str] = {}
    for id in tableau.table.boards:
        if spots.board(id) not in cards:
            firsts.setdefault(tableau.table.boards[id].plugin, spots.board(id))
    return [*map(spots.rival, tableau.rivals), *firsts.values(), *cards]


def companions(tableau: Tableau, panel: str) -> list[str]:
    """The panels that come forward together with one."""
    groups = (rival_panels(tableau, seat) for seat in tableau.rivals)
    return next((group for group in groups if panel in group), [panel])


def out_of_view(tableau: Tableau, in_view: Container[str]) -> dict[str, str]:
    """The names of the panels that are not shown, one for each that would bring another."""
    hidden = {id: name for id, name in extra_panels(tableau).items() if id not in in_view}
    covered = {} if spots.GUESTS in in_view else {spots.GUESTS: "Guests and dice"}
    return covered | {
        id: name
        for id, name in hidden.items()
        if id == next(other for other in companions(tableau, id) if other in hidden)
    }
