"""Laying out the entrances, and auctioning them or, in a solo game, picking one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gah.plugin import (
    KRONES,
    Choice,
    Event,
    Fact,
    Move,
    Position,
    Ruleset,
    Setup,
    Table,
    Topic,
    listed,
    move,
    msg,
    plural,
    term,
)
from gah_unique_hotels.entrances import private_cards
from gah_unique_hotels.entrances.entries import NOTES, Auction, Entrance, auction_of, entrance_of

SPARE = "entrances"
ON_OFFER = "entrances-on-offer"
DROP = move("drop")
NO_BID = -1
PRICE = "entrance.price"
"""The tally of what a seat paid for its entrance."""
KRONE_WORTH, FAIR_BID = 4, 2.5
"""What a bot reckons a krone bid costs it in VP, and the first pick is worth in krones."""


def _tell_bid(rules: Ruleset, event: Event) -> str:
    krones = event.facts["krones"]
    return msg("{who} bid {krones} for {entrance}", krones=rules.krones(krones))


_ENTRANCE = {"entrance": Fact(Entrance.kind)}
EVENTS = (
    Topic("entrance_shown", "", _ENTRANCE, msg("{entrance} is on offer")),
    Topic("lot", "", _ENTRANCE, msg("{who} put {entrance} up for auction")),
    Topic("bid", "", _ENTRANCE, _tell_bid),
    Topic("drop", story=msg("{who} dropped out")),
    Topic(
        "entrance",
        {
            "you": msg("you take {thing}"),
            "others": msg("another player takes {thing}"),
            "anyone": msg("any player takes {thing}"),
        },
        {"entrance": Fact(Entrance.kind, msg("the entrance {entrance}"), msg("an entrance"))},
        msg("{who} took the entrance {entrance}"),
    ),
)


class Lot(NamedTuple):
    """The auction of one entrance."""

    entrance: str
    bid: int
    bidders: tuple[int, ...]
    """The seats that are still in, from the one to speak round to the highest bidder."""

    def least_bid(self, rules: Ruleset) -> int:
        """What the seat to speak has to bid to stay in."""
        return 0 if self.bid == NO_BID else self.bid + auction_of(rules).least_raise


def open_lot(position: Position) -> Lot | None:
    """The auction under way."""
    lot = position.notes(NOTES).get("lot")
    return Lot(*lot) if lot else None


def is_solo(position: Position) -> bool:
    """Whether there is nobody to bid against."""
    return any(seat.is_opponent for seat in position.seats)


def check_setup(rules: Ruleset, setup: Setup) -> str | None:
    """Mods may have removed too much."""
    players = sum(not seat.is_opponent for seat in setup.seats)
    if not rules.all(Auction):
        return msg("Unique Hotels needs its auction, which one of these packs removes.")
    if len(rules.all(Entrance)) < players:
        return plural(
            "These packs have too few entrances for {n} player.",
            "These packs have too few entrances for {n} players.",
            players,
        )
    return None


def hand_out_solo_krones(table: Table) -> None:
    """A solo player starts with less, in place of a bid."""
    if is_solo(table):
        for player in table.players():
            player.set_stock(KRONES, auction_of(table.rules).solo_krones)


def lay_out(table: Table) -> None:
    """Show the entrances on offer, each with any cards of its own."""
    entrances = table.rules.all(Entrance)
    table.shuffle(SPARE, entrances)
    amount = auction_of(table.rules).solo_choice if is_solo(table) else len(table.seats)
    table.set_pile(ON_OFFER, table.draw(SPARE, amount))
    for id in table.pile(ON_OFFER):
        private_cards.deal(table, entrances[id])
        table.emit("entrance_shown", {"entrance": id}, reveals=True)


def hand_out(table: Table) -> bool:
    """Ask the auction's next question, until every player has an entrance."""
    lot = open_lot(table)
    waiting = [player for player in table.players() if entrance_of(player) is None]
    if lot and len(lot.bidders) == 1:
        table.note(NOTES, "lot", ())
        _take(table.at(lot.bidders[0]), lot.entrance, lot.bid)
    elif lot:
        table.at(lot.bidders[0]).offer(Bid(lot))
    elif len(waiting) > 1:
        waiting[0].offer(PutUpForAuction(tuple(player.seat for player in waiting)))
    elif waiting:
        waiting[0].offer(PickEntrance())
    else:
        table.set_pile(ON_OFFER, ())
    return bool(waiting)


def _take(table: Table, id: str, price: int) -> None:
    entrance = table.rules.all(Entrance)[id]
    table.set_pile(ON_OFFER, (other for other in table.pile(ON_OFFER) if other != id))
    table.grant(entrance)  # before the event, which its own triggers may wait for
    table.emit("entrance", {"entrance": id})
    table.pay_krones(price)
    table.add_tally(PRICE, price)
    for what, amount in entrance.supplies.items():
        table.set_stock(what, table.stock(what) + amount)


def outlook(position: Position) -> float:
    """Keep bids low. A bot sees what winning now would bring, not the entrance it gets anyway."""
    if position.phase != "setup":
        return 0
    lot = open_lot(position)
    if lot and lot.bid != NO_BID and lot.bidders[-1] == position.seat:
        return KRONE_WORTH * (FAIR_BID - lot.bid)
    return -KRONE_WORTH * position.tally(PRICE)


def entrance_move(id: str) -> Move:
    """Picks an entrance, or puts it up for auction."""
    return move("entrance", id)


@dataclass(frozen=True)
class PickEntrance(Choice):
    """Take an entrance for free: the last one, or one of a solo game's."""

    optional = False

    def describe(self, rules: Ruleset) -> str:
        return msg("pick your hotel's entrance")

    def moves(self, position: Position) -> Sequence[Move]:
        return [entrance_move(id) for id in position.pile(ON_OFFER)]

    def play(self, table: Table, move: Move) -> None:
        _take(table, move.args[0], 0)

    def label(self, position: Position, move: Move) -> str:
        return term("entrance", "Take {entrance}", entrance=_name(position, move.args[0]))

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "entrance":
            return None
        ids = listed(position.pile(ON_OFFER))
        return msg("the entrances on offer are {ids}", ids=ids).named("choose-from")


@dataclass(frozen=True)
class PutUpForAuction(PickEntrance):
    """Say which entrance is auctioned next."""

    bidders: tuple[int, ...]

    def describe(self, rules: Ruleset) -> str:
        return msg("name the entrance to auction next; you then open the bidding")

    def play(self, table: Table, move: Move) -> None:
        table.note(NOTES, "lot", (move.args[0], NO_BID, self.bidders))
        table.emit("lot", {"entrance": move.args[0]})

    def label(self, position: Position, move: Move) -> str:
        return msg("Put {entrance} up for auction", entrance=_name(position, move.args[0]))


@dataclass(frozen=True)
class Bid(Choice):
    """Open the bidding, raise it, or drop out."""

    optional = False
    lot: Lot

    def prompt(self, position: Position) -> str:
        lot, name = self.lot, _name(position, self.lot.entrance)
        if lot.bid == NO_BID:
            return msg(
                "Open the bidding for {entrance}, from {krones}",
                entrance=name,
                krones=position.rules.krones(0),
            )
        return msg(
            "{player} bid {krones} for {entrance}: raise, or drop out",
            krones=position.rules.krones(lot.bid),
            player=position.seats[lot.bidders[-1]].name,
            entrance=name,
        )

    def moves(self, position: Position) -> Sequence[Move]:
        amounts = range(self.lot.least_bid(position.rules), position.krones + 1)
        bids = [move("bid", amount) for amount in amounts]
        return bids if self.lot.bid == NO_BID else [DROP, *bids]

    def play(self, table: Table, move: Move) -> None:
        entrance, bid, (speaker, *others) = self.lot
        if move == DROP:
            table.emit("drop")
        else:
            bid = int(move.args[0])
            others.append(speaker)
            table.emit("bid", {"entrance": entrance, "krones": bid})
        table.note(NOTES, "lot", (entrance, bid, tuple(others)))

    def label(self, position: Position, move: Move) -> str:
        name = _name(position, self.lot.entrance)
        if move == DROP:
            return msg("Drop out of the bidding for {entrance}", entrance=name)
        bid = int(move.args[0])
        return msg(
            "Bid {krones} for {entrance}, keeping {left}",
            krones=position.rules.krones(bid),
            entrance=name,
            left=position.krones - bid,
        )

    def refusal(self, position: Position, move: Move) -> str | None:
        least = self.lot.least_bid(position.rules)
        match move.verb, move.args:
            case "drop", ():
                return msg("the opener has to bid, if only 0").named("opener-must-bid")
            case "bid", (amount,) if amount.isdecimal() and int(amount) > position.krones:
                return position.too_dear(int(amount))
            case "bid", _:
                advice = msg(
                    "bid {least} or more, as in '{move}'", least=least, move=f"bid {least}"
                )
                return advice.named("spelling")
            case "entrance", _:
                name = _name(position, self.lot.entrance)
                return msg("{entrance} is being auctioned", entrance=name).named("auction-open")
        return None


def _name(position: Position, id: str) -> str:
    return position.rules.all(Entrance)[id].name
