"""The entrances on the table: those on offer with the bidding, and later those in play."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import shorten

from gah.plugin import Cell, Gain, Position, Rows, Ruleset, counted, describe_all, move, wrap_cells
from gah_unique_hotels.entrances import (
    auction,
    dice,
    private_cards,
    private_politics,
    private_tiles,
    tokens,
)
from gah_unique_hotels.entrances.entries import (
    Entrance,
    EntranceToken,
    Side,
    auction_of,
    entrance_of,
)

INDENT = Cell("  ")
SUMMARY_WIDTH = 32
"""With less room than this beside a name, a summary gets a row of its own."""
BONUS_WIDTH = 26
SIDES: tuple[Side, ...] = ("column", "floor")


def draw(position: Position, width: int) -> Rows:
    """No rows until the entrances are laid out."""
    on_offer = [position.rules.all(Entrance)[id] for id in position.pile(auction.ON_OFFER)]
    if lot := auction.open_lot(position):
        return [*_lot(position, lot, on_offer, width), *_bidding(position, lot, width)]
    if on_offer:
        return [*_on_offer(position, on_offer, width)]
    rows: list[list[Cell]] = []
    for player in sorted(position.players(), key=lambda p: (p.seat != position.seat, p.seat)):
        if entrance := entrance_of(player):
            rows += _in_play(player, entrance, width, is_viewer=player.seat == position.seat)
    return rows


def _card(entrance: Entrance) -> tuple[str, str]:
    return entrance.kind, entrance.id


def _seat(position: Position, seat: int) -> Cell:
    return Cell(position.seats[seat].name, f"seat{seat}")


def _with_summary(
    head: list[Cell], entrance: Entrance, rules: Ruleset, width: int
) -> list[list[Cell]]:
    def summary(room: int) -> Cell:
        return Cell(shorten(entrance.brief(rules), room, placeholder=".."), card=_card(entrance))

    room = width - _length([*head, INDENT])
    if room >= SUMMARY_WIDTH:
        return [[*head, INDENT, summary(room)]]
    return [head, [INDENT, summary(width - len(INDENT.text))]]


# The auction


def _on_offer(position: Position, entrances: list[Entrance], width: int) -> Iterator[list[Cell]]:
    rules = position.rules
    supplies = {entrance.id: _supplies(entrance, rules) for entrance in entrances}
    name_width = max(len(entrance.name) for entrance in entrances)
    supplies_width = max(map(_length, supplies.values()))
    for entrance in entrances:
        choose, goods = auction.entrance_move(entrance.id), supplies[entrance.id]
        name = Cell(entrance.name.ljust(name_width), "bold", choose, _card(entrance))
        head = [name, INDENT, *goods, Cell(" " * (supplies_width - _length(goods)))]
        yield from _with_summary(head, entrance, rules, width)
        yield from wrap_cells(_shown_cards(position, entrance), width, INDENT, "  ")


def _lot(
    position: Position, lot: auction.Lot, on_offer: list[Entrance], width: int
) -> Iterator[list[Cell]]:
    yield from _on_offer(position, [e for e in on_offer if e.id == lot.entrance], width)
    later = (Cell(e.name, card=_card(e)) for e in on_offer if e.id != lot.entrance)
    yield from wrap_cells(later, width, Cell("Later ", "dim"), ", ")


def _length(cells: list[Cell]) -> int:
    return sum(len(cell.text) for cell in cells)


def _supplies(entrance: Entrance, rules: Ruleset) -> list[Cell]:
    cells = []
    for what, amount in entrance.supplies.items():
        if what in rules.items:
            cells.append(Cell(rules.items[what].symbol * amount, what))
        else:
            cells.append(Cell(f" +{rules.describe_goods({what: amount}, brief=True)}"))
    return cells


def _shown_cards(position: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    """The private cards and tiles that are still to be used, each after its letter."""
    rules = position.rules
    for id in private_cards.politics_of(position, entrance):
        if not private_politics.is_achieved(position, id):
            card = rules.politics[id]
            yield [Cell(f"{card.slot} ", "accent"), Cell(card.name, card=(card.kind, id))]
    for id in private_cards.tiles_of(position, entrance):
        tile = rules.tiles[id]
        yield [Cell(f"{tile.slot} ", "accent"), Cell(_bonus(id, rules), card=(tile.kind, id))]


def _bonus(tile: str, rules: Ruleset) -> str:
    """A tile's bonus, short enough for six to share a row or two."""
    match rules.tiles[tile].bonus:
        case (Gain(goods=goods, per=None),) if goods.keys() <= rules.items.keys():
            return "+" + "".join(rules.items[item].symbol * goods[item] for item in goods)
        case effects:
            return shorten(describe_all(effects, rules, brief=True), BONUS_WIDTH, placeholder="..")


def _bidding(position: Position, lot: auction.Lot, width: int) -> list[list[Cell]]:
    numbers, is_opening = auction_of(position.rules), lot.bid == auction.NO_BID
    card = (numbers.kind, numbers.id)
    bidders = [[_seat(position, seat)] for seat in lot.bidders]
    if not is_opening:
        bidders[-1].append(Cell(f" at {lot.bid} kr", "bold", card=card))
    rows = wrap_cells(bidders, width, Cell("In    ", "dim", card=card), ", ")
    if lot.bidders[0] != position.seat:
        return rows
    answers = auction.Bid(lot).moves(position)
    cells = [Cell(" ".join(bid.args) or "drop out", move=bid) for bid in answers]
    return rows + wrap_cells(cells, width, Cell("Bid   ", "dim"), "  ")


# In play


def _in_play(
    player: Position, entrance: Entrance, width: int, *, is_viewer: bool
) -> list[list[Cell]]:
    name = Cell(entrance.name, "bold", card=_card(entrance))
    head = [name] if auction.is_solo(player) else [_seat(player, player.seat), Cell(": "), name]
    if _length(head) > width:
        head = [name]
    if is_viewer:
        parts = (_politics, _tiles, _tokens, _turns)
        details = [item for part in parts for item in part(player, entrance)]
    else:
        details = [*_shown_cards(player, entrance)]
        if entrance.tokens:
            details.append([Cell(f"{counted(len(tokens.tokens_left(player)), 'token')} left")])
    if is_viewer and not details:
        return _with_summary(head, entrance, player.rules, width)
    return [head, *wrap_cells(details, width, INDENT, "   ")]


def _politics(player: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    if entrance.politics is None:
        return
    for id in private_cards.politics_of(player, entrance):
        card, shown = player.rules.politics[id], ("politics", id)
        if private_politics.is_achieved(player, id):
            yield [Cell(card.name, "dim", card=shown), Cell(" scored", "good")]
        else:
            reached, needed = card.progress(player)
            progress = Cell(f" {reached}/{needed}", "good" if reached == needed else "dim")
            yield [Cell(card.name, move=move("achieve", id), card=shown), progress]
    yield [Cell(f"{entrance.politics.vp_in(player.round)} VP each now", "accent")]


def _tiles(player: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    rules = player.rules
    for tile, steps in private_tiles.tile_prices(player, entrance).items():
        choose = Cell(_bonus(tile, rules), move=move("favour", tile), card=("emperor", tile))
        yield [Cell(f"back {steps}: ", "dim"), choose]


def _tokens(player: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    rules = player.rules
    if tokens.tokens_left(player):
        yield [Cell("column / floor:", "dim")]
    for id in tokens.tokens_left(player):
        token = rules.all(EntranceToken)[id]
        column, floor = (
            Cell(
                describe_all(token.bonus(side), rules, brief=True),
                move=tokens.token_move(id, side),
                card=(token.kind, id),
            )
            for side in SIDES
        )
        yield [column, Cell(" / ", "dim"), floor]


def _turns(player: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    if dice.turns(player):
        yield [Cell("Turn a die", "dim")]
    for end, turns in groupby(dice.turns(player), key=lambda turn: turn[1]):
        cells = [Cell(f"onto {end}:", "dim")]
        for start, _, marked in turns:
            text = f"{marked} {start}".strip()
            cells += [Cell(" "), Cell(text, marked, dice.turn_move(start, end, marked))]
        yield cells
