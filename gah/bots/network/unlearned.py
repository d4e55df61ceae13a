"""What the network has never met, such as a mod's Staff card, priced by Strong's weights."""

from __future__ import annotations

from collections.abc import Hashable

from gah.bots.evaluation.evaluator import other_tracks_vp
from gah.bots.evaluation.goal_features import read_cards, read_incomes, read_race
from gah.bots.evaluation.hotel_features import HotelRooms
from gah.bots.evaluation.weights import fitted
from gah.bots.evaluation.worth import worth_of
from gah.bots.network.parts import Parts
from gah.bots.network.sketch import TABLES
from gah.engine.model.state import State
from gah.engine.runtime.position import Position

Card = tuple[str, str]
"""Its kind and its id."""
FURTHER_GUEST_VP = 1.5
"""What each turn that is left takes off the penalty for a guest at a further table."""


class Unlearned:
    """For the positions that one seat can reach from `root`."""

    def __init__(self, root: State, seat: int, parts: Parts) -> None:
        self._seat, self._staff, self._worth = seat, parts.learned_staff, worth_of(root.rules)
        self._races = [card for card in root.politics if card not in parts.learned_races]
        self._tracks, self._learned = other_tracks_vp(root.rules), frozenset(self._staff)
        self._known: dict[Hashable, float] = {}

    def vp(self, state: State, turns: int, outlook: float) -> float:
        """Of the races, tracks, tables and plugins' data together."""
        player, vp = state.players[self._seat], 0.0
        for card in self._races:
            me = Position(state, self._seat)
            vp += self._race(state, me, card, turns) if me.may_claim(card) else 0
        for track, each, _ in self._tracks:
            vp += each * player.stock[track]
        if len(player.cafe) > TABLES:
            each = FURTHER_GUEST_VP * min(turns, 6) - state.rules.numbers.waiting_guest_penalty
            vp += each * (len(player.cafe) - TABLES)
        if outlook:
            vp += fitted().weigh({"outlook": outlook}, turns)
        return vp

    def cards(self, state: State, turns: int, only: frozenset[Card] | None = None) -> float:
        """Of the cards in play and in hand, or of `only` some."""
        player, staff = state.players[self._seat], state.rules.staff
        if not player.held and self._learned.issuperset(player.staff + player.hand):
            return 0.0
        me = Position(state, self._seat)
        holdings = [
            card
            for card in me.holdings()
            if card.kind != "guest" and (card.kind != "staff" or card.id not in self._staff)
        ]
        hand = [id for id in player.hand if id not in self._staff]
        if only is not None:
            holdings = [card for card in holdings if (card.kind, card.id) in only]
            hand = [id for id in hand if ("staff", id) in only]
        cards = (*holdings, *map(staff.__getitem__, hand))
        counts = [card.final.count.value(me) for card in cards if card.final]
        rooms = (player.tiles, player.occupied) if counts else ()
        key = (turns, only, player.staff, player.held, *hand, *player.tallies, *counts, rooms)
        if key not in self._known:
            hotel, weigh = HotelRooms.of(state.rules, player), fitted().weigh
            vp = weigh(read_incomes(state, me, holdings, self._worth, turns), turns)
            vp += weigh(read_cards(me, holdings, hand, hotel, self._worth, turns), turns)
            self._known[key] = vp
        return self._known[key]

    def _race(self, state: State, me: Position, card: str, turns: int) -> float:
        player = state.players[self._seat]
        counts = [goal.count.value(me) for goal in state.rules.politics[card].goals]
        key = (card, turns, state.politics[card], player.tiles, player.occupied, *counts)
        if key not in self._known:
            features = read_race(state, me, HotelRooms.of(state.rules, player), card, turns)
            self._known[key] = fitted().weigh(features, turns)
        return self._known[key]
