"""Shuffling and drawing. Each pile has a random stream of its own."""

from collections.abc import Iterable

from gah.engine.model import chance
from gah.engine.model.state import GUEST_DECK, GUEST_DISCARDS, State


def shuffle(state: State, name: str, more: Iterable[str] = ()) -> None:
    """Shuffle a pile with more cards. During setup, featured entries come out on top."""
    pile = chance.shuffled((*state.piles[name], *more), state.next_key(f"pile.{name}"))
    if (featured := state.setup.featured) and state.phase == "setup":
        kind = state.rules.registry.piles[name].kind
        pile.sort(key=lambda card: (kind, card) not in featured)
    state.piles[name] = tuple(pile)


def draw(state: State, name: str, amount: int = 1) -> tuple[str, ...]:
    """Take the top cards of a pile, or those that there are."""
    pile = state.piles[name]
    state.piles[name] = pile[amount:]
    return pile[:amount]


def draw_guest(state: State) -> tuple[str, ...]:
    """The next guest, if there is one. The discards make a new deck when it has run out."""
    if not state.piles[GUEST_DECK]:
        shuffle(state, GUEST_DECK, draw(state, GUEST_DISCARDS, len(state.piles[GUEST_DISCARDS])))
    return draw(state, GUEST_DECK)
