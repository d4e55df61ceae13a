"""What is known of one seat: its hotel, its café, its cards and its prospects."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Literal, TypeVar

from gah.engine.model.entries import EMPEROR, KRONES, VP, Entry, Holding
from gah.engine.model.hotel import Room
from gah.engine.model.seating import HUMAN
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.views.view_records import (
    EmperorForecast,
    PlayerView,
    ScoreLine,
    forecast_emperor,
    see_player,
)
from gah.engine.vocabulary.effects.lodging import check_ins
from gah.engine.vocabulary.effects.rooms import PrepareRoom
from gah.engine.vocabulary.effects.staff import Hire, HireLookedAt
from gah.session.table.records import CafeGuest, FloorView, GroupView, HeldCard, RoomSpace

C = TypeVar("C")


class SeatView:
    """One seat of a blanked state. Each part is worked out when it is first read."""

    def __init__(self, known: State, seat: int, *, is_viewer: bool) -> None:
        self._state, self._position = known, Position(known, seat)
        self._is_viewer = is_viewer
        who, player = known.setup.seats[seat], known.players[seat]
        self.seat = seat
        self.name = who.name
        self.kind = who.kind
        """`human`, `bot`, or the id of an opponent."""
        self.level = who.level
        self.is_opponent = who.is_opponent
        self.is_you = who.text == HUMAN and [s.kind for s in known.setup.seats].count(HUMAN) == 1
        """Whether it is the one human and has no name, so that sentences address it as "you"."""
        self.vp = player.stock[VP]
        self.krones = player.stock[KRONES]
        self.emperor = player.stock[EMPEROR]
        self.hotel = player.hotel
        self.hand_size = len(player.hand)

    @cached_property
    def _seen(self) -> PlayerView:
        return see_player(self._position, is_viewer=self._is_viewer)

    def offered(self, kind: type[C]) -> list[C]:
        """The benefits of a kind that this seat is being asked about."""
        offers = self._state.offers if self._state.to_move == self.seat else ()
        return [offer.choice for offer in offers if isinstance(offer.choice, kind)]

    # Goods and points

    def stock(self, what: str) -> int:
        """How much it has of a track, an item or a tag."""
        return self._position.stock(what)

    @property
    def kitchen(self) -> Mapping[str, int]:
        """How many it has of every item."""
        return self._seen.kitchen

    @cached_property
    def tracks(self) -> Mapping[str, int]:
        """Where it stands on the tracks that packs add."""
        added = (id for id in self._state.rules.tracks if id not in (VP, KRONES, EMPEROR))
        return {id: self.stock(id) for id in added}

    @property
    def ledger(self) -> tuple[ScoreLine, ...]:
        """Every change of its VP."""
        return self._seen.ledger

    @property
    def dice_taken(self) -> list[int]:
        """The dice on its Turn Order numbers; 0 for one that was covered without a die."""
        return self._position.faces_taken

    @cached_property
    def forecasts(self) -> tuple[EmperorForecast, ...]:
        """Each Emperor scoring to come, if its disk moved only by the drops."""
        later, found = self._state.copy(), []
        while forecast := forecast_emperor(Position(later, self.seat)):
            found.append(forecast)
            later.round, later.step = forecast.round + 1, 0
            later.players[self.seat].stock[EMPEROR] = forecast.lands_on
        return tuple(found)

    @property
    def forecast(self) -> EmperorForecast | None:
        """The next of them."""
        return next(iter(self.forecasts), None)

    # The hotel

    def _room_price(self, room: Room) -> int:
        offers = (offer for offer in self.offered(PrepareRoom) if room.floor <= offer.max_floor)
        return self._position.room_cost(room, max((o.krones_off for o in offers), default=0))

    @cached_property
    def rooms(self) -> Mapping[str, RoomSpace]:
        """Every space by name, from the bottom floor and from the left."""
        spaces = self._position.rooms
        return {
            room.name: RoomSpace(
                room.name,
                room.floor,
                room.column,
                room.colour,
                room.vp,
                room.group,
                room.state,
                self._room_price(spaces[room.name]) if room.state == "empty" else None,
            )
            for room in self._seen.rooms
        }

    @property
    def columns(self) -> int:
        """How many spaces a floor has."""
        return self._state.rules.layouts[self.hotel].width

    @cached_property
    def floors(self) -> tuple[FloorView, ...]:
        """From the bottom."""
        numbers, layout = self._state.rules.numbers, self._state.rules.layouts[self.hotel]
        return tuple(
            FloorView(
                index + 1,
                numbers.floor_costs[index],
                max(map(self._room_price, layout.rooms_in(floor))),
                numbers.floor_vp[index],
            )
            for index, floor in enumerate(layout.floors)
        )

    @cached_property
    def groups(self) -> tuple[GroupView, ...]:
        """By the number that each room names."""
        layout, found = self._state.rules.layouts[self.hotel], []
        for number, group in enumerate(layout.groups):
            rooms = layout.rooms_in(group)
            colour, names = rooms[0].colour, tuple(room.name for room in rooms)
            occupied = [self.rooms[name].state for name in names].count("occupied")
            bonus = self.group_bonus(colour, len(rooms))
            found.append(GroupView(number, colour, names, occupied, bonus))
        return tuple(found)

    def group_bonus(self, colour: str, size: int) -> Mapping[str, int]:
        """The goods that a full group pays it."""
        entry, facts = self._state.rules.colours[colour], {"colour": colour, "size": size}
        return {entry.pays: self._position.quantity("group_bonus", entry.bonus(size), facts)}

    def has_room_for(self, guest: str) -> bool:
        """Whether it has a prepared room that a guest would take."""
        return bool(check_ins(self._position, self._state.rules.guests[guest]))

    # The café

    @cached_property
    def cafe(self) -> Mapping[str, CafeGuest]:
        """Its guests by id, in the order they came."""
        position = self._position
        return {
            guest.id: CafeGuest(
                guest.id,
                position.rules.guests[guest.id],
                guest.lacks,
                guest.is_complete,
                self.has_room_for(guest.id),
                tuple(r.name for r in position.rooms.values() if position.suits(guest.id, r)),
            )
            for guest in self._seen.cafe
        }

    @property
    def free_tables(self) -> int:
        """How many more guests it can seat."""
        return self._seen.free_tables

    @property
    def accommodated(self) -> tuple[tuple[str, int], ...]:
        """The guests that it has checked in, each with the round."""
        return self._position.accommodated

    # Cards

    @cached_property
    def looking(self) -> tuple[HeldCard, ...]:
        """A draft packet, or the top of the deck. Only the viewer's are known."""
        return tuple(self._for_hire(self._seen.looking or (), "looking"))

    @cached_property
    def hand(self) -> tuple[HeldCard, ...]:
        """The Staff cards in its hand. Only the viewer's are known."""
        return tuple(self._for_hire(self._seen.hand or (), "hand"))

    @cached_property
    def staff(self) -> tuple[HeldCard, ...]:
        """Its Staff cards in play."""
        return tuple(self._in_play(self._state.rules.staff[id]) for id in self._seen.staff)

    @cached_property
    def holdings(self) -> tuple[HeldCard, ...]:
        """Whatever else it was granted."""
        entries = self._state.rules.entries
        return tuple(self._in_play(entries(kind)[id]) for kind, id in self._seen.held)

    @property
    def cards(self) -> tuple[HeldCard, ...]:
        """All four of those."""
        return (*self.looking, *self.hand, *self.staff, *self.holdings)

    def _for_hire(
        self, cards: tuple[str, ...], where: Literal["looking", "hand"]
    ) -> Iterator[HeldCard]:
        hires = (
            hire
            for hire in self.offered(Hire)
            if isinstance(hire, HireLookedAt) == (where == "looking")
        )
        discount = max((hire.krones_off for hire in hires), default=0)
        for id in cards:
            card, price = self._state.rules.staff[id], self._position.hire_cost(id, discount)
            yield HeldCard(id, card, where, price, worth=self._worth(card))

    def _in_play(self, card: Entry) -> HeldCard:
        state: Literal["ready", "used", "passive"] = "passive"
        if card.id in self._seen.spent:
            state = "used"
        elif isinstance(card, Holding) and card.activations:
            state = "ready"
        return HeldCard(card.id, card, "play", state=state, worth=self._worth(card))

    def _worth(self, card: Entry) -> int | None:
        if not isinstance(card, Holding) or not card.final:
            return None
        try:
            return card.final.value(self._position)
        except Exception:  # a plugin's count that fails is reported when the game is scored
            return None
