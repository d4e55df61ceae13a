"""The score that a seat can expect from a position: features, times weights by turns left."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from gah.bots.evaluation.cafe_features import CafeSurvey, read_cafe, read_dice, read_queue
from gah.bots.evaluation.goal_features import (
    read_cards,
    read_emperor,
    read_incomes,
    read_race,
    stakes,
)
from gah.bots.evaluation.hotel_features import Features, HotelRooms, name_of, survey
from gah.bots.evaluation.weights import STAGES, Weights
from gah.bots.evaluation.worth import turns_in_round, worth_of
from gah.engine.model.entries import EMPEROR, KRONES, VP, EmperorTile
from gah.engine.model.state import UNCOVERED, Player, State
from gah.engine.procedure.turn import serve_cost
from gah.engine.runtime.position import Position

OTHER_TRACK_VP = 1.0
"""A point on a track that a mod adds, while there is time to spend it."""
ROOM_COUNTS = ("rooms", "tiles", "groups", "lines")


class Evaluator:
    """Values the positions that one seat can reach from `root`.

    A move changes few of a position's parts, so each part's value is kept for the others.
    """

    def __init__(self, root: State, seat: int, weights: Weights) -> None:
        self.seat, self._stages, self._worth = seat, weights, worth_of(root.rules)
        self._queue = frozenset(root.queue)
        # Outside its own turn, a seat's next dice and queue are still to be drawn.
        self._sees_table = root.turn.seat == seat
        self._values: dict[Hashable, float] = {}
        self._cafes: dict[Hashable, CafeSurvey] = {}
        self._clocks: dict[Hashable, tuple[int, float]] = {}
        self._parts: dict[str, Features] | None = None
        self._turns = 0
        tracks = root.rules.tracks.values()
        self._other_tracks = [track for track in tracks if track.id not in (VP, KRONES, EMPEROR)]
        self._stakes: dict[Hashable, tuple[float, float]] = {}
        self._is_scoring_near = Position(root, seat).emperor_scoring is not None
        cards = root.holdings(seat) + [root.rules.staff[id] for id in root.players[seat].hand]
        self._may_count_anything = any(
            card.final and name_of(card.final.count) in (KRONES, "other") for card in cards
        )
        self._is_about_rooms = {
            card: all(
                name_of(goal.count) in ROOM_COUNTS for goal in root.rules.politics[card].goals
            )
            for card in root.politics
        }

    def parts(self, state: State) -> dict[str, Features]:
        """The features of a position, by the part of the game that they describe."""
        parts: dict[str, Features] = {}
        self._parts = parts
        self.value(state)
        self._parts = None
        return parts

    def value(self, state: State) -> tuple[float, float]:
        """The expected score, and how much more it promises if its ready guests are checked in."""
        player, rules, worth, part = state.players[self.seat], state.rules, self._worth, self._part
        stock = player.stock
        if state.winners:
            return stock[VP], 0.0
        me = Position(state, self.seat)
        turns, share = self._clock(state)
        self._turns = turns
        rooms, krones = HotelRooms.of(rules, player), stock[KRONES]
        hotel, kitchen = survey(rooms), tuple([stock[item] for item in rules.items])
        orders = tuple([(guest, *lacking.items()) for guest, lacking in player.cafe.items()])
        can_serve = krones >= serve_cost(me)
        key = ("café", turns, orders, kitchen, rooms, can_serve, player.held)
        if (cafe := self._cafes.get(key)) is None:
            cafe = self._cafes[key] = read_cafe(me, hotel, worth, turns, can_serve)
        cards = (player.staff, player.hand, player.held)
        claims = tuple(state.politics.values())
        # What a penalty would take only counts in full when the scoring is near.
        at_stake = (min(krones, 5), sum(kitchen), cards) if self._is_scoring_near else None
        counted = (*stock.values(), orders) if self._may_count_anything else stock[EMPEROR]
        total = stock[VP] + part(key, lambda: cafe.features)
        total += part(("rooms", turns, rooms), lambda: hotel.features)
        total += part(("krones", turns, krones), lambda: _read_krones(krones))
        total += part(
            ("Emperor", turns, state.step, stock[EMPEROR], player.staff, at_stake),
            lambda: read_emperor(state, me, turns, self._stakes_of),
        )
        total += part(
            ("Staff", turns, player.powers, player.staff, *player.tallies),
            lambda: read_incomes(state, me, player, worth, turns),
        )
        total += part(
            ("cards", turns, cards, rooms, claims, counted),
            lambda: read_cards(me, rooms, worth, turns),
        )
        total += part(
            ("pairs", key, krones, stock[EMPEROR], len(player.hand)),
            lambda: _read_pairs(player, cafe.features, hotel.features),
        )
        for card in state.politics:
            if me.may_claim(card):
                total += self._race(state, me, rooms, card)
        if self._sees_table and turns:
            total += self._table(state, cafe, share, bool(me.free_tables))
        for track in self._other_tracks:
            total += stock[track.id] * max(track.final_vp, OTHER_TRACK_VP if turns else 0)
        if outlooks := rules.registry.outlooks:
            outlook = sum([outlook(me) for outlook in outlooks])
            total += part(("modules", turns, outlook), lambda: {"outlook": outlook})
        if self._parts is not None:
            self._parts["VP"] = {"certain": stock[VP]}
        promise = 0.0
        for vp in cafe.ready:
            promise += 1.5 + 0.25 * vp if turns else vp + rules.numbers.waiting_guest_penalty
        return total, promise

    def _part(self, key: tuple[object, ...], read: Callable[[], Features]) -> float:
        if self._parts is not None:
            features = self._parts.setdefault(str(key[0]), {})
            for name, amount in read().items():
                features[name] = features.get(name, 0.0) + amount
        if (value := self._values.get(key)) is None:
            weights, value = self._stages[min(self._turns, STAGES - 1)], 0.0
            for name, amount in read().items():
                value += weights.get(name, 0.0) * amount
            self._values[key] = value
        return value

    def _stakes_of(self, tile: EmperorTile, me: Position, turns: int) -> tuple[float, float]:
        if self._is_scoring_near and self._turns - turns <= me.rules.numbers.turns_per_round:
            return stakes(tile, me, self._worth, turns)
        if (key := (tile.id, me.staff)) not in self._stakes:
            self._stakes[key] = stakes(tile, me, self._worth, turns)
        return self._stakes[key]

    def _race(self, state: State, me: Position, rooms: HotelRooms, card: str) -> float:
        progress: Hashable = rooms
        if not self._is_about_rooms[card]:
            progress = tuple([goal.count.value(me) for goal in me.rules.politics[card].goals])
        return self._part(
            ("Politics", self._turns, card, state.politics[card], progress),
            lambda: read_race(state, me, rooms, card, self._turns),
        )

    def _table(self, state: State, cafe: CafeSurvey, share: float, has_table: bool) -> float:
        rules, turns, total = state.rules, self._turns, 0.0
        if share:
            total += self._part(
                ("dice", turns, state.dice, cafe.waiting),
                lambda: read_dice(rules, state.dice, cafe, share),
            )
        # Before the die, this turn's guest step may be over already.
        is_bought = state.turn.guests_bought and not state.turn.die_taken
        if has_table and not is_bought:
            prices = zip(state.queue, rules.numbers.queue_costs, strict=False)
            known = (entry for entry in prices if entry[0] in self._queue)
            total += self._part(
                ("queue", turns, state.queue, cafe.spare_items, cafe.spare_colours),
                lambda: read_queue(self._worth, known, cafe, turns, max(share, 0.7)),
            )
        return total

    def _clock(self, state: State) -> tuple[int, float]:
        """The turns left, and how much of these dice the seat's next turn will find."""
        key = (state.round, state.covered)
        if key not in self._clocks:
            numbers, this_round = state.rules.numbers, turns_in_round(state, self.seat)
            numbers_left = zip(state.order, state.covered, strict=True)
            seats = [seat for seat, covered in numbers_left if covered == UNCOVERED]
            self._clocks[key] = (
                (numbers.rounds - state.round) * numbers.turns_per_round + this_round,
                0.75 ** seats.index(self.seat) if self.seat in seats else 0.0,
            )
        return self._clocks[key]


def _read_pairs(player: Player, cafe: Features, hotel: Features) -> Features:
    """Things that are worth more together, or less."""
    krones, steps = min(player.stock[KRONES], 12), player.stock[EMPEROR]
    steps_to_come = hotel.get("group.emperor", 0) + cafe.get("reward.emperor", 0)
    return {
        "pair.steps_and_more_steps": steps * steps_to_come / 8,
        "pair.steps_and_krones": steps * min(krones, 4) / 8,
        "pair.krones_and_roomless": krones * cafe.get("cafe.roomless", 0) / 4,
        "pair.krones_and_overload": krones * cafe.get("cafe.overload", 0) / 4,
        "pair.hand_and_hires": min(len(player.hand), 5) * cafe.get("reward.hire", 0) / 2,
        "pair.vacant_and_more_rooms": hotel["vacant"] * cafe.get("reward.room", 0) / 2,
    }


def _read_krones(krones: int) -> Features:
    steps = {f"krones.up_to_{step}": float(min(krones, step)) for step in (1, 2, 4, 7, 12)}
    return {"start": 1.0, "krones": krones, **steps}
