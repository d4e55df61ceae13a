"""Which questions a seat can answer in front of everyone, and a view that is safe for those."""

from gah.engine.back_doors import known_state, with_stand_in_cards
from gah.engine.game import View
from gah.engine.runtime.position import Position


def needs_secrets(view: View) -> bool:
    """Whether it is the seat's own turn, or what it can answer hangs on its secret cards."""
    state = known_state(view)
    if state.turn.seat == view.seat:
        return True
    held, bare = state.copy(), state.copy()
    bare.players[view.seat].hand = bare.players[view.seat].looking = ()
    for offer in state.offers:
        held.source = bare.source = offer.task.source
        moves = offer.choice.moves(Position(held, view.seat))
        if list(moves) != list(offer.choice.moves(Position(bare, view.seat))):
            return True
    return False


def discreet(view: View) -> View:
    """The view to reason from: for a public question, one that is the same whatever the hand."""
    return view if needs_secrets(view) else with_stand_in_cards(view)
