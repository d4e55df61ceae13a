"""What a move of the turn leaves undone that its player would regret."""

from __future__ import annotations

from collections.abc import Iterator

from gah.engine.back_doors import known_state, position_of
from gah.engine.game import View
from gah.engine.model.entries import VP
from gah.engine.model.moves import END, Move
from gah.engine.model.state import UNCOVERED, Offer
from gah.engine.vocabulary.effects.control import Use
from gah.session.choosing.suggestion import is_worthwhile
from gah.session.choosing.trial import try_out


def losses(view: View, chosen: Move, suggestion: Move) -> list[Move]:
    """The moves to think of before playing one, with one for each guest or card."""
    if chosen == END:
        by_subject: dict[tuple[str, ...], Move] = {}
        for move in _undone(view, suggestion):
            by_subject.setdefault(move.args[-1:] if move.verb == "serve" else move.args[:1], move)
        return list(by_subject.values())
    ends_guest_step = chosen.verb == "die" or _stands_in_for_die(view, chosen)
    return [suggestion] if ends_guest_step and suggestion.verb == "take" else []


def _stands_in_for_die(view: View, chosen: Move) -> bool:
    state = known_state(view)
    instead = state.rules.registry.offers["die"]
    return any(offer.choice in instead and chosen in offer.moves for offer in state.offers)


def _undone(view: View, suggestion: Move) -> Iterator[Move]:
    """The suggestion comes first, so that it is the one named for its guest or card."""
    offers = {move: offer for offer in known_state(view).offers for move in offer.moves}
    for move in dict.fromkeys([suggestion, *view.legal_moves]):
        if move.verb in ("checkin", "claim") or (
            _cannot_wait(view, move, offers.get(move))
            and (move == suggestion or is_worthwhile(view, move))
        ):
            yield move


def _cannot_wait(view: View, move: Move, offer: Offer | None) -> bool:
    me = position_of(view)
    if offer is None:
        return move.verb == "serve" and _is_last_turn(view, "game")
    if isinstance(offer.choice, Use):
        return _lapses(view, offer.choice)
    if move.args and move.args[0] in me.cafe:  # a plugin's other way out of the café
        return me.is_complete(move.args[0])
    return _is_last_turn(view, "game") or _is_like_a_claim(view, move)


def _lapses(view: View, use: Use) -> bool:
    limit = use.usable.ability.limit
    return limit == "turn" or _is_last_turn(view, limit or "game")


def _is_last_turn(view: View, span: str) -> bool:
    """Whether the seat has no further turn in this round, or in the game."""
    state = known_state(view)
    has_more = (view.seat, UNCOVERED) in zip(state.order, state.covered, strict=True)
    if state.rules.challenge:
        from gah.engine.challenges.course import is_last_turn

        if is_last_turn(position_of(view), of_round=not has_more):
            return True
    return not has_more and (span == "round" or state.round == state.rules.numbers.rounds)


def _is_like_a_claim(view: View, move: Move) -> bool:
    """A plugin's move that scores for no price, and whose condition may not hold next turn."""
    events = try_out(view, [move]).events
    scores = any(event.kind == "gain" and VP in event.facts["goods"] for event in events)
    return scores and not any(event.kind in ("pay", "lose") for event in events)
