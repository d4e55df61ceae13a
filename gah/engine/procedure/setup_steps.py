"""The steps that lay out a game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from gah.engine.model.entries import EmperorTile, Politics
from gah.engine.model.pieces import Effect
from gah.engine.model.seating import HUMAN
from gah.engine.model.state import GUEST_DECK, SPARE_POLITICS, SPARE_TILES, STAFF_DECK
from gah.engine.procedure.opponent import Opponent
from gah.engine.vocabulary.effects.guests import TakeFirstGuest, TakeGuest
from gah.engine.vocabulary.effects.rooms import PrepareRoom
from gah.engine.vocabulary.effects.staff import Keep, ReturnStaff
from gah.engine.vocabulary.sources import SETUP
from gah.frozen_classes import frozen_class

if TYPE_CHECKING:
    from gah.engine.runtime.table import Table

SPARE_HOTELS = "hotels"
_FIRST_GUEST = TakeFirstGuest()


def _opponents(table: Table) -> list[tuple[Opponent, Table]]:
    seats = [seat for seat in table.everyone() if seat.is_opponent]
    return [(table.rules.opponents[table.seats[seat.seat].kind], seat) for seat in seats]


def _humans_first(table: Table) -> list[Table]:
    """Featured entries lie on top of their piles, and are meant for whoever is trying them."""
    return sorted(table.players(), key=lambda player: table.seats[player.seat].kind != HUMAN)


def choose_start_player(table: Table) -> None:
    """At random, unless an opponent always starts."""
    starters = [seat for opponent, seat in _opponents(table) if opponent.starts]
    chosen = table.at(table.random_below(len(table.seats), "start-player"))
    starter = starters[0] if starters else chosen
    starter.become_start_player()
    starter.emit("start_player")


def hand_out_hotels(table: Table) -> None:
    """All share one night side, or each player gets a different day side."""
    hotels, side = table.rules.hotels, table.option("base.side")
    table.shuffle(SPARE_HOTELS, (id for id in hotels if hotels[id].side == side))
    setup = table._state.setup
    sharing = [seat for opponent, seat in _opponents(table) if opponent.shares_side(setup)]
    for seat in _humans_first(table) + sharing:
        pile = table.draw(SPARE_HOTELS) if side == "day" else table.pile(SPARE_HOTELS)
        seat._me.hotel = pile[0]


def hand_out_supplies(table: Table) -> None:
    """Krones and kitchen items. Opponents start with nothing."""
    for player in table.players():
        for track in table.rules.tracks.values():
            player.set_stock(track.id, track.start)
        for item in table.rules.items.values():
            player.set_stock(item.id, item.start)


def shuffle_decks(table: Table) -> None:
    """The guests and the Staff."""
    table.shuffle(GUEST_DECK, table.rules.guests)
    table.shuffle(STAFF_DECK, table.rules.staff)


def lay_out_goals(table: Table) -> None:
    """One Politics card and one Emperor tile of each letter."""
    rules, state = table.rules, table._state
    politics = _one_of_each(table, SPARE_POLITICS, rules.politics, rules.numbers.politics_slots)
    state.politics = dict.fromkeys(politics, ())
    slots = (scoring.slot for scoring in rules.numbers.emperor_scorings)
    state.emperor_tiles = _one_of_each(table, SPARE_TILES, rules.tiles, slots)


def _one_of_each(
    table: Table, pile: str, cards: Mapping[str, Politics | EmperorTile], slots: Iterable[str]
) -> tuple[str, ...]:
    table.shuffle(pile, cards)
    spare, chosen = list(table.pile(pile)), []
    for slot in slots:
        chosen.append(next(card for card in spare if cards[card].slot == slot))
        spare.remove(chosen[-1])
    table.set_pile(pile, spare)
    return tuple(chosen)


def deal_queue(table: Table) -> None:
    """The first guests on offer."""
    table._state.queue = table.draw(GUEST_DECK, len(table.rules.numbers.queue_costs))


def hand_out_first_game_sets(table: Table) -> None:
    """Set A goes to the start player, B to the next, and so on."""
    if table.option("base.staff") != "first-game":
        return
    staff = table.rules.staff
    for letter, seat in zip("ABCD", table.everyone(), strict=False):
        if not seat.is_opponent:
            seat._me.hand = tuple(id for id in staff if staff[id].first_game_set == letter)
            table.set_pile(STAFF_DECK, (id for id in table.pile(STAFF_DECK) if id not in seat.hand))


def set_up_opponents(table: Table) -> None:
    """Their own decks."""
    for opponent, seat in _opponents(table):
        opponent.set_up(seat)


def deal_staff(table: Table) -> None:
    """Deal hands, or the packets of a draft."""
    size, way = table.rules.numbers.starting_staff, table.option("base.staff")
    if way == "draft":
        for seat in _humans_first(table) + [seat for _, seat in _opponents(table)]:
            seat._me.looking = table.draw(STAFF_DECK, size)
    elif way == "deal":
        extra = sum(opponent.extra_staff(table.rules) for opponent, _ in _opponents(table))
        for player in _humans_first(table):
            player.draw_staff(size + extra)
            if (surplus := len(player.hand) - size) > 0:
                player.later(ReturnStaff(amount=surplus), source=SETUP)


@frozen_class
class _PickAtRandom(Effect):
    """An opponent has no hand, so its pick goes unseen under the deck."""

    def resolve(self, table: Table) -> None:
        if packet := list(table._me.looking):
            table.put_under(STAFF_DECK, packet.pop(table.random_below(len(packet), "draft")))
            table._me.looking = tuple(packet)
            table.emit("bottom", {"cards": 1})


@frozen_class
class _PassPackets(Effect):
    def resolve(self, table: Table) -> None:
        players = table._state.players
        packets = [player.looking for player in players]
        if any(packets):
            for seat, player in enumerate(players):
                player.looking = packets[seat - 1]
            table.emit("packets", reveals=True)


def draft(table: Table) -> bool:
    """Everyone keeps a card and passes the rest on, until none is left."""
    if not any(player.looking for player in table._state.players):
        return False
    for player in table.players():
        player.later(Keep(), source=SETUP)
    for _, seat in _opponents(table):
        seat.later(_PickAtRandom(), source=SETUP)
    table.later(_PassPackets())
    return True


def take_first_guests(table: Table) -> None:
    """From the last player, counter-clockwise."""
    for player in reversed(table.players()):
        for number in range(
            player.quantity("starting_guests", table.rules.numbers.starting_guests)
        ):
            player.later(TakeGuest() if number else _FIRST_GUEST, source=SETUP)


@lru_cache(maxsize=8)
def _starting_rooms(rooms: int) -> PrepareRoom:
    return PrepareRoom(times=rooms)


def prepare_starting_rooms(table: Table) -> None:
    """In turn order, at their price."""
    for player in table.players():
        if rooms := player.quantity("starting_rooms", table.rules.numbers.starting_rooms):
            player.later(_starting_rooms(rooms), source=SETUP)


def finish_setup(table: Table) -> None:
    """Let holdings act before the first round."""
    for seat in table.everyone():
        seat._signal("setup_end")
