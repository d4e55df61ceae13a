"""The score that a seat can expect from a position: its features, weighed part by part."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import Protocol

from gah.bots.evaluation.cafe_features import CafeSurvey, read_cafe, read_dice, read_queue
from gah.bots.evaluation.goal_features import (
    read_cards,
    read_emperor,
    read_incomes,
    read_race,
    stakes,
)
from gah.bots.evaluation.hotel_features import Features, HotelRooms, HotelSurvey, name_of, survey
from gah.bots.evaluation.weights import STAGES, Weights
from gah.bots.evaluation.worth import turns_in_round, worth_of
from gah.engine.model.entries import EMPEROR, KRONES, VP, EmperorTile
from gah.engine.model.state import UNCOVERED, Player, State
from gah.engine.procedure.turn import serve_cost
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset

OTHER_TRACK_VP = 1.0
"""A point on a track that a mod adds, while there is time to spend it."""
ROOM_COUNTS = ("rooms", "tiles", "groups", "lines")


class Appraiser(Protocol):
    """What a search values positions by."""

    def value(self, state: State) -> tuple[float, float]:
        """The expected score, and how much more it promises if its ready guests are checked in."""


Appraisal = Callable[[State, int], Appraiser]
"""Makes one for the positions that a seat can reach from a root."""


def by_weights(weights: Weights) -> Appraisal:
    """The appraisal of Easy or Strong."""
    return partial(Evaluator, weights=weights)


class Evaluator:
    """Values the positions that one seat can reach from `root`.

    A move changes few of a position's parts, so each part is kept, weighed, for the others.
    """

    def __init__(self, root: State, seat: int, weights: Weights) -> None:
        rules = root.rules
        self.seat, self._weights, self._worth = seat, weights, worth_of(rules)
        self._queue = frozenset(root.queue)
        # Outside its own turn, a seat's next dice and queue are still to be drawn.
        self._sees_table = root.turn.seat == seat
        self._weighed: dict[Hashable, float] = {}
        self._cafes: dict[Hashable, tuple[CafeSurvey, float]] = {}
        self._hotels: dict[Hashable, tuple[HotelRooms, HotelSurvey, float]] = {}
        self._clocks: dict[Hashable, tuple[int, float]] = {}
        self._turns = 0
        self._other_tracks = other_tracks_vp(rules)
        self._stakes: dict[Hashable, tuple[float, float]] = {}
        self._is_scoring_near = Position(root, seat).emperor_scoring is not None
        cards = root.holdings(seat) + [rules.staff[id] for id in root.players[seat].hand]
        self._may_count_anything = any(
            card.final and name_of(card.final.count) in (KRONES, "other") for card in cards
        )
        self._other_goals = {
            card: [goal.count for goal in goals]
            for card in root.politics
            for goals in [rules.politics[card].goals]
            if any(name_of(goal.count) not in ROOM_COUNTS for goal in goals)
        }

    def value(self, state: State, outlook: float | None = None) -> tuple[float, float]:
        """The expected score, and how much more it promises if its ready guests are checked in.

        A caller who has the seat's `outlook` saves working it out again.
        """
        player, rules = state.players[self.seat], state.rules
        stock = player.stock
        vp: float = stock[VP]
        if state.winners:
            return vp, 0.0
        me, known = Position(state, self.seat), self._weighed.get
        turns, share = self._clocks.get((state.round, state.covered)) or self._clock(state)
        self._turns = turns
        krones, steps = stock[KRONES], stock[EMPEROR]
        plot = (turns, player.hotel, player.tiles, player.occupied)
        rooms, hotel, rooms_part = self._hotels.get(plot) or self._hotel(state, player, plot)
        kitchen = tuple([stock[item] for item in rules.items])
        orders = tuple([(guest, *lacking.items()) for guest, lacking in player.cafe.items()])
        can_serve = krones >= serve_cost(me)
        key: Hashable = (plot, orders, kitchen, can_serve, player.held)
        cafe, cafe_part = self._cafes.get(key) or self._cafe(me, hotel, can_serve, key)
        parts = [cafe_part, rooms_part]

        key = ("krones", turns, krones)
        if (part := known(key)) is None:
            part = self._keep(key, _read_krones(krones))
        parts.append(part)

        cards = (player.staff, player.hand, player.held)
        # What a penalty would take only counts in full when the scoring is near.
        at_stake = (min(krones, 5), sum(kitchen), cards) if self._is_scoring_near else None
        key = ("Emperor", turns, state.step, steps, player.staff, at_stake)
        if (part := known(key)) is None:
            part = self._keep(key, read_emperor(state, me, turns, self._stakes_of))
        parts.append(part)

        key = ("Staff", turns, player.staff, player.held, *player.tallies)
        if (part := known(key)) is None:
            features = read_incomes(state, me, me.holdings(), self._worth, turns)
            part = self._keep(key, {"staff": len(player.staff), **features})
        parts.append(part)

        claims = tuple(state.politics.values())
        counted = (*stock.values(), orders) if self._may_count_anything else steps
        key = ("cards", plot, cards, claims, counted)
        if (part := known(key)) is None:
            features = read_cards(me, me.holdings(), player.hand, rooms, self._worth, turns)
            size = len(player.hand)
            part = self._keep(key, {**features, "hand": size, "hand.up_to_3": min(3, size)})
        parts.append(part)

        amounts = _pairs(player, cafe.features, hotel.features)
        if (part := known((turns, amounts))) is None:
            part = self._keep((turns, amounts), dict(zip(_PAIRS, amounts, strict=True)))
        parts.append(part)

        for card, claimed in state.politics.items():
            if me.may_claim(card):
                counts = self._other_goals.get(card)
                key = (card, claimed, (turns, *[c.value(me) for c in counts]) if counts else plot)
                if (part := known(key)) is None:
                    part = self._keep(key, read_race(state, me, rooms, card, turns))
                parts.append(part)

        if self._sees_table and turns:
            self._add_table(parts, state, me, cafe, share)
        for track, early, last in self._other_tracks:
            vp += stock[track] * (early if turns else last)
        if rules.registry.outlooks:
            outlook = outlook_of(state, self.seat) if outlook is None else outlook
            parts.append(self._weigh({"outlook": outlook}))

        promise = 0.0
        for ready in cafe.ready:
            promise += 1.5 + 0.25 * ready if turns else ready + rules.numbers.waiting_guest_penalty
        return vp + sum(parts), promise

    def _weigh(self, features: Features) -> float:
        return self._weights.weigh(features, min(self._turns, STAGES - 1))

    def _keep(self, key: Hashable, features: Features) -> float:
        part = self._weighed[key] = self._weigh(features)
        return part

    def _hotel(
        self, state: State, player: Player, key: Hashable
    ) -> tuple[HotelRooms, HotelSurvey, float]:
        hotel = survey(rooms := HotelRooms.of(state.rules, player))
        part = self._weigh(hotel.features)
        self._hotels[key] = rooms, hotel, part
        return rooms, hotel, part

    def _cafe(
        self, me: Position, hotel: HotelSurvey, can_serve: bool, key: Hashable
    ) -> tuple[CafeSurvey, float]:
        cafe = read_cafe(me, hotel, self._worth, self._turns, can_serve)
        part = self._weigh(cafe.features)
        self._cafes[key] = cafe, part
        return cafe, part

    def _stakes_of(self, tile: EmperorTile, me: Position, turns: int) -> tuple[float, float]:
        if self._is_scoring_near and self._turns - turns <= me.rules.numbers.turns_per_round:
            return stakes(tile, me, self._worth, turns)
        if (key := (tile.id, me.staff)) not in self._stakes:
            self._stakes[key] = stakes(tile, me, self._worth, turns)
        return self._stakes[key]

    def _add_table(
        self, parts: list[float], state: State, me: Position, cafe: CafeSurvey, share: float
    ) -> None:
        rules, turns, known = state.rules, self._turns, self._weighed.get
        key: Hashable
        if share:
            if (part := known(key := ("dice", turns, state.dice, cafe.waiting))) is None:
                part = self._keep(key, read_dice(rules, state.dice, cafe, share))
            parts.append(part)
        # Before the die, this turn's guest step may be over already.
        is_bought = state.turn.guests_bought and not state.turn.die_taken
        if not is_bought and me.free_tables:
            key = ("queue", turns, state.queue, cafe.spare_items, cafe.spare_colours)
            if (part := known(key)) is None:
                prices = zip(state.queue, rules.numbers.queue_costs, strict=False)
                guests = [entry for entry in prices if entry[0] in self._queue]
                part = self._keep(
                    key, read_queue(self._worth, guests, cafe, turns, max(share, 0.7))
                )
            parts.append(part)

    def _clock(self, state: State) -> tuple[int, float]:
        """The turns left, and how much of these dice the seat's next turn will find."""
        numbers, this_round = state.rules.numbers, turns_in_round(state, self.seat)
        numbers_left = zip(state.order, state.covered, strict=True)
        seats = [seat for seat, covered in numbers_left if covered == UNCOVERED]
        clock = self._clocks[state.round, state.covered] = (
            (numbers.rounds - state.round) * numbers.turns_per_round + this_round,
            0.75 ** seats.index(self.seat) if self.seat in seats else 0.0,
        )
        return clock


def outlook_of(state: State, seat: int) -> float:
    """The VP that plugins say their own data promise a seat."""
    me = Position(state, seat)
    return sum([outlook(me) for outlook in state.rules.registry.outlooks])


def other_tracks_vp(rules: Ruleset) -> list[tuple[str, float, float]]:
    """The tracks that mods add, with the VP of a point before the last turn and after it."""
    others = (track for track in rules.tracks.values() if track.id not in (VP, KRONES, EMPEROR))
    return [
        (track.id, max(track.final_vp, OTHER_TRACK_VP), max(track.final_vp, 0)) for track in others
    ]


_PAIRS = (
    "pair.steps_and_more_steps",
    "pair.steps_and_krones",
    "pair.krones_and_roomless",
    "pair.krones_and_overload",
    "pair.hand_and_hires",
    "pair.vacant_and_more_rooms",
)


def _pairs(player: Player, cafe: Features, hotel: Features) -> tuple[float, ...]:
    """Things that are worth more together, or less."""
    krones, steps = min(player.stock[KRONES], 12), player.stock[EMPEROR]
    steps_to_come = hotel.get("group.emperor", 0) + cafe.get("reward.emperor", 0)
    return (
        steps * steps_to_come / 8,
        steps * min(krones, 4) / 8,
        krones * cafe.get("cafe.roomless", 0) / 4,
        krones * cafe.get("cafe.overload", 0) / 4,
        min(len(player.hand), 5) * cafe.get("reward.hire", 0) / 2,
        hotel["vacant"] * cafe.get("reward.room", 0) / 2,
    )


def _read_krones(krones: int) -> Features:
    steps = {f"krones.up_to_{step}": float(min(krones, step)) for step in (1, 2, 4, 7, 12)}
    return {"start": 1.0, "krones": krones, **steps}
