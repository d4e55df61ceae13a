"""Questions about a game, asked from one seat."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from typing import TYPE_CHECKING, Any, Self

from gah.engine.model.abilities.conditions import all_hold, reading
from gah.engine.model.abilities.variables import Variable
from gah.engine.model.components import EmperorScoring
from gah.engine.model.entries import EMPEROR, KRONES, Holding
from gah.engine.model.events import NO_FACTS, Deed, Facts, Source, matches
from gah.engine.model.state import UNCOVERED, State
from gah.text import msg

if TYPE_CHECKING:
    from gah.engine.model.abilities import Span
    from gah.engine.model.hotel import Layout, Room
    from gah.engine.model.moves import Move
    from gah.engine.model.pieces import Choice
    from gah.engine.model.powers import Ban
    from gah.engine.model.seating import Seat


class Position:
    """The game as it stands. "You" is `seat`; `at` turns to another."""

    __slots__ = ("_me", "_state", "rules", "seat")

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self._me = state.players[seat]
        self.rules = state.rules
        self.seat = seat

    def at(self, seat: int) -> Self:
        """The same game from another seat."""
        return self if seat == self.seat else type(self)(self._state, seat)

    # The table

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who sits where, clockwise."""
        return self._state.setup.seats

    @property
    def start_player(self) -> int:
        """The seat that starts this round."""
        return self._state.start

    def clockwise(self) -> list[int]:
        """The seat numbers, from the start player."""
        return [*_clockwise(self._state.start, len(self._state.players))]

    def everyone(self) -> list[Self]:
        """Every seat, clockwise from the start player."""
        return [self.at(seat) for seat in _clockwise(self._state.start, len(self._state.players))]

    def players(self) -> list[Self]:
        """The same without any solo opponent."""
        return [seat for seat in self.everyone() if not seat._me.is_opponent]

    @property
    def is_opponent(self) -> bool:
        """Whether you are a solo opponent."""
        return self._me.is_opponent

    def option(self, key: str) -> str:
        """The value of a pack's option, by `pack.key`."""
        return self._state.setup.options[key]

    @property
    def round(self) -> int:
        """The round, from 1."""
        return self._state.round

    @property
    def phase(self) -> str:
        """`setup`, `round` or `final`."""
        return self._state.phase

    @property
    def emperor_scoring(self) -> EmperorScoring | None:
        """The Emperor scoring that ends this round, if any."""
        for scoring in self.rules.numbers.emperor_scorings:
            if scoring.round == self._state.round:
                return scoring
        return None

    @property
    def source(self) -> Source:
        """The source of the effect that is resolving."""
        return self._state.source

    def pile(self, name: str) -> tuple[str, ...]:
        """A pile, top first. In a panel, the cards of a face-down pile are blank."""
        return self._state.piles[name]

    def notes(self, name: str) -> Mapping[str, Any]:
        """A plugin's own data."""
        return self._state.notes[name]

    @property
    def politics(self) -> Mapping[str, tuple[int, ...]]:
        """The Politics cards laid out, each with the seats that claimed it, earliest first."""
        return self._state.politics

    def may_claim(self, card: str) -> bool:
        """Whether a Politics card has a place for your disk, whatever its condition."""
        claims = self._state.politics[card]
        return self.seat not in claims and len(claims) < len(self.rules.numbers.politics_vp)

    # Restrictions

    def allowed(self, choice: Choice) -> Sequence[Move]:
        """A choice's moves, without those that a card forbids you."""
        moves = choice.moves(self)
        if not self._me.powers.bans:
            return moves
        return [move for move in moves if not self._ban_on(choice.deeds(self, move))]

    def why_forbidden(self, choice: Choice) -> str | None:
        """The refusal for a choice that has moves, if cards forbid you every one."""
        bans = [self._ban_on(choice.deeds(self, move)) for move in choice.moves(self)]
        return bans[0].reason(self.rules) if bans and bans[0] and all(bans) else None

    def _ban_on(self, deeds: Iterable[Deed]) -> Ban | None:
        for name, facts in deeds:
            for ban in self._me.powers.bans.get(name, ()):
                if ban.restriction.covers(facts, self.rules):
                    with reading(facts, self):
                        if all_hold(ban.restriction.only_if, self.at(ban.owner)):
                            return ban
        return None

    # Quantities, goods and tallies

    def quantity(self, name: str, base: int, facts: Facts = NO_FACTS) -> int:
        """A number as your cards change it: set, then discounted down to 0, then surcharged."""
        if name in (modifiers := self._me.powers.modifiers):
            discount = surcharge = 0
            for modifier, owner in modifiers[name]:
                if matches(modifier.where, facts):
                    if modifier.varies:
                        value, add = modifier.terms(self.at(owner), facts)
                    else:
                        value, add = modifier.new_value(facts), modifier.add
                    if value is not None:
                        base = value
                    if add < 0:
                        discount -= add
                    else:
                        surcharge += add
            base = max(0, base - discount) + surcharge
        if name in (adjusters := self.rules.registry.adjusters):
            for adjust in adjusters[name]:
                base = adjust(self, base, facts)
        return base

    def number(self, value: int) -> int:
        """A card's number for you now. A pack may have written a count, as for a guest's VP."""
        return value.value(self) if type(value) is Variable else value

    def _is_changed(self, quantity: str) -> bool:
        return quantity in self._me.powers.modifiers or quantity in self.rules.registry.adjusters

    def stock(self, what: str) -> int:
        """How much you have of a track, or in your kitchen of an item or a tag."""
        stock = self._me.stock
        return stock[what] if what in stock else sum(stock[i] for i in self.rules.tagged[what])

    @property
    def krones(self) -> int:
        """Your money."""
        return self._me.stock[KRONES]

    def _limit(self, track: str, printed: int) -> int:
        """The most that you can have of a track with a `max`. The Emperor's is as long as it is."""
        if track == EMPEROR or "limit" not in self._me.powers.modifiers:
            return printed
        return max(self._me.stock[track], self.quantity("limit", printed, {"what": track}))

    def too_dear(self, cost: int, what: str = KRONES) -> str:
        """The refusal of a move whose price you cannot pay."""
        price = self.rules.describe_goods({what: cost})
        reason = msg("needs {price}, you have {held}", price=price, held=self.stock(what))
        return reason.named("too-dear")

    @property
    def kitchen(self) -> dict[str, int]:
        """The items that you have."""
        return {item: amount for item in self.rules.items if (amount := self._me.stock[item])}

    def ways_to_pay(self, price: Mapping[str, int]) -> list[dict[str, int]]:
        """Each set of goods with which you could pay a price, which may name tags."""
        tagged, stock = self.rules.tagged, self._me.stock
        for what, amount in price.items():
            if self.stock(what) < amount:
                return []
        if tagged.keys().isdisjoint(price):
            return [{what: amount for what, amount in price.items() if amount}]
        ways = []
        for picks in product(*(_picks(tagged.get(w, (w,)), n) for w, n in price.items())):
            picked = [what for pick in picks for what in pick]
            goods = {what: picked.count(what) for what in dict.fromkeys(picked)}
            if goods not in ways and all(stock[what] >= n for what, n in goods.items()):
                ways.append(goods)
        return ways

    def tally(self, name: str, span: Span = "game") -> int:
        """One of your tallies. Those of a turn or a round start again from 0 with it."""
        return self._me.tallies.get((span, name), 0)

    # Guests

    @property
    def queue(self) -> tuple[str, ...]:
        """The guests on offer, from the left."""
        return self._state.queue

    @property
    def cafe(self) -> Mapping[str, Mapping[str, int]]:
        """Your guests, each with the items that its order still lacks."""
        return self._me.cafe

    @property
    def free_tables(self) -> int:
        """How many more guests you can seat."""
        tables = self.quantity("cafe_tables", self.rules.numbers.cafe_tables)
        free = tables - len(self._me.cafe)
        return free if free > 0 else 0

    def guest_cost(self, guest: str, *, free: bool = False) -> int:
        """What a guest in the queue costs you."""
        cost = 0 if free else self.rules.numbers.queue_costs[self._state.queue.index(guest)]
        return self.quantity("guest_cost", cost, self.rules.guests[guest].facts)

    def is_complete(self, guest: str) -> bool:
        """Whether the order of a guest in your café counts as complete."""
        lacking = self._me.cafe[guest]
        if not lacking or not self._is_changed("order_slack"):
            return not lacking
        slack = self.quantity("order_slack", 0, self.rules.guests[guest].facts)
        return sum(lacking.values()) <= slack

    @property
    def accommodated(self) -> tuple[tuple[str, int], ...]:
        """The guests that you have accommodated, each with the round."""
        return self._me.accommodated

    # Rooms

    @property
    def _layout(self) -> Layout:
        return self.rules.layouts[self._me.hotel]

    @property
    def rooms(self) -> Mapping[str, Room]:
        """Every space of your hotel by name, from the bottom floor and from the left."""
        return self._layout.named

    def empty_rooms(self) -> list[Room]:
        """Your spaces without a tile."""
        return self._layout.rooms_in(self._layout.everything & ~self._me.tiles)

    def vacant_rooms(self) -> list[Room]:
        """Your rooms that are prepared and not occupied."""
        me = self._me
        return self.rules.layouts[me.hotel].rooms_in(me.tiles & ~me.occupied)

    def occupied_rooms(self) -> list[Room]:
        """Your occupied rooms."""
        return self._layout.rooms_in(self._me.occupied)

    def reachable_rooms(self) -> list[Room]:
        """The spaces where your next tile may go, whatever they cost."""
        layout, tiles = self._layout, self._me.tiles
        if "any_space" in self._me.powers.modifiers:
            near = layout.neighbours(tiles) if tiles else 1
            return [
                room
                for room in self.empty_rooms()
                if layout.bits[room.name] & near or self.quantity("any_space", 0, room._facts)
            ]
        return layout.rooms_in(layout.neighbours(tiles) & ~tiles if tiles else 1)

    def room_cost(self, room: Room, discount: int = 0) -> int:
        """What preparing a space costs you."""
        printed = self.rules.numbers.floor_costs[room.floor - 1]
        cost = printed - discount if printed > discount else 0
        if not self._is_changed("room_cost"):
            return cost
        return self.quantity("room_cost", cost, {"colour": room.colour, "floor": room.floor})

    def suits(self, guest: str, room: Room) -> bool:
        """Whether a guest would stay in a room, by its colour and by any wishes of its own."""
        card = self.rules.guests[guest]
        if card._is_choosy:
            if not (card._takes_rooms or self.is_opponent) or not matches(card.stays, room._facts):
                return False
            if "colour" in card.stays:
                return True
        if card.colour == room.colour or self.rules.colours[card.colour].any_room:
            return True
        if "any_room" not in self._me.powers.modifiers:
            return False
        return self.quantity("any_room", 0, {**card.facts, "room_colour": room.colour}) > 0

    def waiting_penalty(self, guest: str) -> int:
        """The VP that you lose if a guest is still in your café at the end."""
        card, usual = self.rules.guests[guest], self.rules.numbers.waiting_guest_penalty
        penalty = usual if card.penalty is None else self.number(card.penalty)
        return self.quantity("waiting_penalty", penalty, card.facts)

    # Staff and other holdings

    @property
    def hand(self) -> tuple[str, ...]:
        """The Staff cards in your hand. In a panel, those of other seats are blank."""
        return self._me.hand

    @property
    def staff(self) -> tuple[str, ...]:
        """Your Staff cards in play."""
        return self._me.staff

    def holdings(self) -> list[Holding]:
        """Your Staff in play, and whatever else you were granted."""
        return self._state.holdings(self.seat)

    def held(self, kind: str) -> list[str]:
        """The ids of the entries of a kind that you were granted."""
        return [id for held_kind, id in self._me.held if held_kind == kind]

    def hire_cost(self, card: str, discount: int = 0) -> int:
        """What hiring a card costs you."""
        if type(cost := self.rules.staff[card].cost) is Variable:
            cost = cost.value(self)
        price = cost - discount if cost > discount else 0
        if not self._is_changed("hire_cost"):
            return price
        return self.quantity("hire_cost", price, self.rules.staff[card]._facts)

    # Dice and the turn

    def dice_on(self, space: int) -> list[str]:
        """The dice on an Action space: the id of each marked one, then "" for each plain one."""
        marked = self.rules.marked_dice
        return [
            marked[index] if index < len(marked) else ""
            for index, face in enumerate(self._state.dice)
            if face == space
        ]

    def space_cost(self, space: int, *, with_die: bool = True) -> int:
        """What you pay to act on an Action space, without a boost."""
        fee = self.rules.actions[space].fee
        if not (self._me.powers.modifiers or self.rules.registry.adjusters):
            return fee
        facts = {"space": space, "die": space if with_die else 0}
        return self.quantity("action_fee", fee, facts) + self.quantity("space_cost", 0, facts)

    def strength(self, space: int, *, with_die: bool = True) -> int:
        """Your strength on an Action space, without a boost."""
        dice = self._state.dice.count(space)
        facts = {"space": space, "die": space if with_die else 0, "dice": dice}
        return self.quantity("strength", dice, facts)

    @property
    def boost_cost(self) -> int:
        """What a boost costs you."""
        return self.quantity("boost_cost", self.rules.numbers.boost_cost)

    @property
    def faces_taken(self) -> list[int]:
        """The dice on your Turn Order numbers; 0 for one that was covered without a die."""
        numbers = zip(self._state.order, self._state.covered, strict=True)
        return [max(0, face) for seat, face in numbers if seat == self.seat and face != UNCOVERED]

    @property
    def die_is_due(self) -> bool:
        """Whether it is your turn and you have yet to take its die."""
        return self._state.turn.seat == self.seat and not self._state.turn.die_taken


@cache
def _clockwise(start: int, seats: int) -> tuple[int, ...]:
    return (*range(start, seats), *range(start))


def _picks(options: Sequence[str], amount: int) -> Iterator[tuple[str, ...]]:
    return combinations_with_replacement(options, amount)
