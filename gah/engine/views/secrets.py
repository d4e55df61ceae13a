"""Hides what a seat may not know, and makes it up again for a bot to search in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from gah.engine.model import chance
from gah.engine.model.state import State

BLANK = ""
Unseen = Mapping[str, tuple[str, ...]]
"""The cards that a seat cannot place, sorted, by kind."""


def hide(state: State, seat: int) -> tuple[State, Unseen]:
    """A copy with every secret blanked. Games that a seat cannot tell apart give equal ones."""
    known = state.copy()
    known.seed, known.streams = 0, {}
    unseen: dict[str, list[str]] = {}

    def blank(kind: str, cards: tuple[str, ...]) -> tuple[str, ...]:
        unseen.setdefault(kind, []).extend(cards)
        return (BLANK,) * len(cards)

    for name, pile in state.rules.registry.piles.items():
        if not pile.face_up:
            known.piles[name] = blank(pile.kind, known.piles[name])
    for other, player in enumerate(known.players):
        if other != seat:
            player.hand = blank("staff", player.hand)
            player.looking = blank("staff", player.looking)
    if known.to_move != seat:
        known.legal, known.offers = (), ()
    return known, {kind: tuple(sorted(cards)) for kind, cards in unseen.items()}


def make_up(known: State, unseen: Unseen, seed: int) -> State:
    """A copy with the blanks filled at random, and new dice to come."""
    state = known.copy()
    state.seed = seed
    pools = {kind: chance.shuffled(cards, f"{seed}/guess/{kind}") for kind, cards in unseen.items()}

    def fill(kind: str, cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([pools[kind].pop() for _ in cards]) if BLANK in cards else cards

    piles = state.rules.registry.piles
    for name, pile in piles.items():
        if pile.only and BLANK in state.piles[name]:
            entries, pool = state.rules.entries(pile.kind), pools[pile.kind]
            cards = [card for card in pool if pile.only(entries[card])][: len(state.piles[name])]
            state.piles[name] = tuple(cards)
            rest = (Counter(pool) - Counter(cards)).elements()
            pools[pile.kind] = chance.shuffled(rest, f"{seed}/guess-rest/{name}")
    for name, pile in piles.items():
        state.piles[name] = fill(pile.kind, state.piles[name])
    for player in state.players:
        player.hand = fill("staff", player.hand)
        player.looking = fill("staff", player.looking)
    return state
