"""The score that Master expects of a position: the network's word, and the vocabulary's."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from gah.bots.evaluation.evaluator import Evaluator
from gah.bots.evaluation.weights import Weights, fitted
from gah.bots.evaluation.worth import turns_in_round, turns_left
from gah.bots.network.corrections import Corrected, Corrections, learned, strangers
from gah.bots.network.inputs import MOST_TURNS
from gah.bots.network.layers import Network, trained
from gah.bots.network.parts import Parts, Share, parts_of
from gah.bots.network.sketch import DENIED_VP, ITEM_KINDS, NONE
from gah.bots.network.unlearned import Unlearned
from gah.engine.model.entries import EMPEROR, KRONES, VP
from gah.engine.model.state import UNCOVERED, Player, State
from gah.engine.runtime.position import Position

SCORING_TURNS = [8, 4, 0]
"""The turns that are left at each Emperor scoring, in the only game that the network knows."""
ROOMS, MOST_ITEMS = range(16, 25), 8
"""The sizes of hotel, and the kinds of item, that are near enough to the printed game."""
MODULES_TRUST = 0.7
"""With other items or a plugin's own data, which only Strong's weights have met."""
READY_VP = 3.0
"""What a guest who could check in at once promises, beyond the network's word."""

_Word = tuple[float, float, float, int]
"""The expected score; of that, the network's part and that of unmet cards; the ready guests."""


class _Clock(NamedTuple):
    turns: int
    place: int
    gap: int
    wait: int
    drop: int
    tiles: tuple[str, ...]


class Judge:
    """Values the positions that one seat can reach from `root`.

    Strong's weights judge a position with no turn left, where the rules say nearly all, and a game
    whose length, hotels or items are unlike the printed ones.
    """

    def __init__(
        self,
        root: State,
        seat: int,
        network: Network | None = None,
        corrections: Weights | None = None,
    ) -> None:
        """Training gives a network or corrections of its own. Those know every card in play."""
        self._root, self._seat, self._network = root, seat, network or trained()
        self._trust, self._weights = _trust_in(root), corrections
        self._clocks: dict[Hashable, _Clock] = {}
        self._estates: dict[Hashable, tuple[Share, float]] = {}
        self._hotels: dict[str, tuple[Parts, Unlearned]] = {}
        rivals = (player for other, player in enumerate(root.players) if other != seat)
        self._rivals_staff = tuple(id for player in rivals for id in player.staff)
        self._counts_krones = any(
            getattr(goal.count, "of", None) == KRONES
            for card in root.politics
            for goal in root.rules.politics[card].goals
        )

    @cached_property
    def _linear(self) -> Evaluator:
        return Evaluator(self._root, self._seat, fitted())

    @cached_property
    def _corrected(self) -> tuple[Evaluator, Corrections]:
        root, seat, weights = self._root, self._seat, self._weights or learned()
        linear = Evaluator(root, seat, Corrected(weights, 1 - self._trust))
        return linear, Corrections(root, seat, weights)

    def value(self, state: State) -> tuple[float, float]:
        """The expected score, and how much more it promises if its ready guests are checked in.

        The VP that the seat's claims have cost its rivals count as its own.
        """
        key = (state.round, state.step, state.covered, state.start)
        clock = self._clocks.get(key) or self._clocks.setdefault(key, self._clock(state))
        if not (self._trust and clock.turns):
            vp, promise = self._linear.value(state)
            return vp + denied_vp(state, self._seat), promise
        if self._trust < 1:
            return self._with_modules(state, clock)
        vp, _, _, ready = self._by_network(state, clock)
        return vp, READY_VP * ready

    def _with_modules(self, state: State, clock: _Clock) -> tuple[float, float]:
        (linear, corrections), me = self._corrected, Position(state, self._seat)
        outlooks = [outlook(me) for outlook in state.rules.registry.outlooks]
        vp, promise = linear.value(state, sum(outlooks))
        vp += denied_vp(state, self._seat)
        word, network, priced, _ = self._by_network(state, clock, sum(outlooks))
        vp += self._trust * (word - vp)
        player = state.players[self._seat]
        unknown = strangers(state.rules, player.staff + player.hand, player.held)
        if unknown and not self._weights:  # with no correction of their own, they keep their price
            priced -= self._hotels[player.hotel][1].cards(state, clock.turns, unknown)
        return vp + corrections.vp(state, clock.turns, network, priced, outlooks), promise

    def _by_network(self, state: State, clock: _Clock, outlook: float = 0) -> _Word:
        player = state.players[self._seat]
        if player.hotel not in self._hotels:
            parts = parts_of(state.rules, player.hotel, self._network)
            self._hotels[player.hotel] = parts, Unlearned(self._root, self._seat, parts)
        parts, unlearned = self._hotels[player.hotel]
        stock, (turns, place, gap, wait, drop, tiles) = player.stock, clock
        krones, steps = stock[KRONES], stock[EMPEROR]
        cards = (player.staff, player.hand, *player.tallies, *state.politics.values())
        counted = self._counts_krones and krones
        mine = (clock, player.hotel, player.tiles, player.occupied, cards, steps, counted)
        estate, vp = self._estates.get(mine) or self._estates.setdefault(
            mine, self._estate(state, player, parts, clock)
        )
        orders = tuple([(guest, *lacking.items()) for guest, lacking in player.cafe.items()])
        kitchen = tuple(map(stock.__getitem__, state.rules.items))
        cafe = parts.cafe(player.tiles, player.occupied, orders, kitchen)
        is_opening = state.turn.seat == self._seat and not state.turn.die_taken
        dice = () if gap == NONE else state.dice
        table = parts.table(turns, len(state.players) - 1, place, gap, is_opening, dice)
        tracks = parts.tracks(krones, steps, wait, drop, tiles)
        network = parts.total(estate, cafe, table, tracks, turns)
        priced = unlearned.cards(state, turns)
        vp += stock[VP] + network + priced + unlearned.vp(state, turns, outlook)
        return vp, network, priced, cafe.ready

    def _estate(
        self, state: State, player: Player, parts: Parts, clock: _Clock
    ) -> tuple[Share, float]:
        """The hotel, the Staff and the races, and the VP of theirs that the network leaves out."""
        me, usables = Position(state, self._seat), player.powers.activations
        unused = [
            u.holding.id for u in usables if clock.gap != NONE and not me.tally(u.key, "round")
        ]
        claims = sum([self._seat in seats for seats in state.politics.values()])
        races = [
            (card, len(seats))
            for card, seats in state.politics.items()
            if card in parts.learned_races and me.may_claim(card)
        ]
        krones = player.stock[KRONES] if self._counts_krones else 0
        estate = parts.estate(
            (player.tiles, player.occupied),
            (krones, player.stock[EMPEROR], len(player.staff)),
            claims,
            (player.staff, player.hand, tuple(unused), self._rivals_staff),
            tuple(races),
            clock.turns,
        )
        return estate, estate.vp + (denied_vp(state, self._seat) if claims else 0)

    def _clock(self, state: State) -> _Clock:
        numbers, seat, seats = state.rules.numbers, self._seat, len(state.players)
        turns, place = min(turns_left(state, seat), MOST_TURNS), (seat - state.start) % seats
        steps = [step.id for step in state.rules.registry.steps]
        first_round = state.round + (state.step >= steps.index("emperor-scoring"))
        coming = [
            (scoring, tile)
            for scoring, tile in zip(numbers.emperor_scorings, state.emperor_tiles, strict=False)
            if scoring.round >= first_round
        ]
        if not coming:
            return _Clock(turns, place, NONE, 0, 0, ())
        wait = turns - (numbers.rounds - coming[0][0].round) * numbers.turns_per_round
        numbers_left = zip(state.order, state.covered, strict=True)
        order = [other for other, covered in numbers_left if covered == UNCOVERED]
        # Dice that were rolled since the root are only made up.
        is_rolled = self._root.phase == "round" and self._root.round == state.round
        gap = order.index(seat) if is_rolled and seat in order else NONE
        if state.phase == "round" and not turns_in_round(state, seat):
            place = (place - 1) % seats
        return _Clock(turns, place, gap, wait, coming[0][0].drop, tuple(t for _, t in coming))


def denied_vp(state: State, seat: int) -> float:
    """The VP that a seat's claims have cost a rival, on average."""
    rivals = max(1, len(state.players) - 1)
    places = (seats.index(seat) for seats in state.politics.values() if seat in seats)
    return DENIED_VP * sum([max(0, len(state.players) - 1 - place) for place in places]) / rivals


def _trust_in(state: State) -> float:
    """The network's share of the word, by how like the printed base game this one is."""
    rules, numbers = state.rules, state.rules.numbers
    sizes = {len(rules.layouts[player.hotel].rooms) for player in state.players}
    if not sizes <= {*ROOMS} or len(rules.items) > MOST_ITEMS:
        return 0
    left = [(numbers.rounds - s.round) * numbers.turns_per_round for s in numbers.emperor_scorings]
    if left != SCORING_TURNS or numbers.rounds * numbers.turns_per_round != MOST_TURNS:
        return 0
    return MODULES_TRUST if rules.registry.outlooks or len(rules.items) != ITEM_KINDS else 1
