"""The entrances on the table: those on offer with the bidding, and later those in play."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gah.plugin import Cell, Position, Rows, kit, move, msg, plural, sentence, wrap_cells
from gah_unique_hotels.entrances import (
    auction,
    dice,
    private_cards,
    private_politics,
    private_tiles,
    tokens,
)
from gah_unique_hotels.entrances.entries import Entrance, EntranceToken, Side, entrance_of

CARD_WIDTH = 25
WIDE_CARD = 36
SIDES: dict[Side, str] = {"column": msg("Column:"), "floor": msg("or floor:")}
SPACE = Cell(" ")
Lines = list[list[Cell]]


def draw(position: Position, width: int) -> Rows:
    """No rows until the entrances are laid out."""
    on_offer = [position.rules.all(Entrance)[id] for id in position.pile(auction.ON_OFFER)]
    if lot := auction.open_lot(position):
        on_offer.sort(key=lambda entrance: entrance.id != lot.entrance)
    if on_offer:
        cards = [partial(_on_offer, position, entrance, lot) for entrance in on_offer]
        bidding = _bidding(position, lot, width) if lot else []
        return [*bidding, *kit.columns(cards, width, CARD_WIDTH)]
    players = sorted(position.players(), key=lambda p: (p.seat != position.seat, p.seat))
    cards = [
        partial(_in_play, player, entrance, player.seat == position.seat)
        for player in players
        if (entrance := entrance_of(player))
    ]
    return kit.columns(cards, width, WIDE_CARD)


def _on_offer(position: Position, entrance: Entrance, lot: auction.Lot | None, width: int) -> Rows:
    rules, inner = position.rules, width - 2
    rows = kit.paragraph(sentence(entrance.brief(rules)), inner)
    rows += kit.wrap(kit.goods(rules, entrance.supplies, "+"), inner)
    rows += _private_cards(position, entrance, inner)
    colour = "accent" if lot and lot.entrance == entrance.id else "muted"
    pick = None if lot else auction.entrance_move(entrance.id)
    return kit.card(entrance.name, rows, width, colour, move=pick, entry=entrance)


def _private_cards(position: Position, entrance: Entrance, width: int) -> Lines:
    """The Politics cards and Emperor tiles that are still to be used."""
    rules = position.rules
    politics = (
        kit.linked(kit.words(rules.politics[id].name, "muted"), None, rules.politics[id])
        for id in private_cards.politics_of(position, entrance)
        if not private_politics.is_achieved(position, id)
    )
    rows = [row for line in politics for row in kit.wrap(line, width)]
    if rows:
        rows[:0] = kit.paragraph(msg("Its own Politics cards:"), width, "accent")
    if tiles := private_cards.tiles_of(position, entrance):
        rows += kit.paragraph(msg("Sells for Emperor steps:"), width, "accent")
    for id in tiles:
        tile = rules.tiles[id]
        rows += [kit.linked(row, None, tile) for row in kit.effects(rules, tile.bonus, width)]
    return rows


def _bidding(position: Position, lot: auction.Lot, width: int) -> Lines:
    bidders = [kit.seat_name(position.seats, seat, width // 2) for seat in lot.bidders]
    if lot.bid != auction.NO_BID:
        bidders[-1] += [SPACE, *kit.words(msg("leads with {n} kr", n=lot.bid), "bold")]
    rows = wrap_cells([kit.words(msg("Bidding:"), "muted"), *bidders], width, gap="  ")
    if lot.bidders[0] != position.seat:
        return rows
    answers = [
        Cell(f" {bid.args[0]} ", "on:card", bid)
        for bid in auction.Bid(lot).moves(position)
        if bid != auction.DROP
    ]
    return rows + wrap_cells([kit.words(msg("Your bid:"), "muted"), *answers], width)


def _in_play(player: Position, entrance: Entrance, is_viewer: bool, width: int) -> Rows:
    rules, inner = player.rules, width - 2
    if is_viewer:
        parts = (_turns, _politics, _tiles, _tokens)
        rows = [row for part in parts for row in part(player, entrance, inner)]
        powers = [] if rows else entrance.powers(rules)
        rows += [row for power in powers for row in kit.paragraph(power, inner)]
    else:
        rows = kit.paragraph(sentence(entrance.brief(rules)), inner, "muted")
        rows += _private_cards(player, entrance, inner)
        if left := len(tokens.tokens_left(player)):
            rows += kit.paragraph(plural("{n} token left", "{n} tokens left", left), inner)
    owner = kit.seat_name(player.seats, player.seat)[0].text
    return kit.card(entrance.name, rows, width, f"seat{player.seat}", owner, entry=entrance)


def _politics(player: Position, entrance: Entrance, width: int) -> Iterator[list[Cell]]:
    if entrance.politics is None:
        return
    vp = entrance.politics.vp_in(player.round)
    yield from kit.paragraph(
        msg("Your own Politics cards, {vp} VP each now:", vp=vp), width, "muted"
    )
    for id in private_cards.politics_of(player, entrance):
        card = player.rules.politics[id]
        if private_politics.is_achieved(player, id):
            name, state = kit.words(card.name, "dim"), kit.words(msg("scored"), "good")
            line = kit.linked(name, None, card)
        else:
            reached, needed = card.progress(player)
            state = [*kit.bar(reached, needed, 6), Cell(f"{reached}/{needed}".rjust(6))]
            line = kit.linked(kit.words(card.name), move("achieve", id), card)
        gap = Cell(" " * max(1, width - 1 - kit.length(line + state)))
        yield from kit.wrap([SPACE, *line, gap, *state], width)


def _tiles(player: Position, entrance: Entrance, width: int) -> Iterator[list[Cell]]:
    rules, prices = player.rules, private_tiles.tile_prices(player, entrance)
    if prices:
        yield from kit.paragraph(msg("Step back on the Emperor track for:"), width, "muted")
    for id, steps in prices.items():
        price = [
            SPACE,
            *kit.linked(kit.words(msg("{n} back", n=steps)), move("favour", id), rules.tiles[id]),
        ]
        indent = kit.length(price) + 2
        first, *more = kit.effects(rules, rules.tiles[id].bonus, width - indent) or [[]]
        yield [*price, Cell("  "), *first]
        yield from ([Cell(" " * indent), *row] for row in more)


def _tokens(player: Position, entrance: Entrance, width: int) -> Iterator[list[Cell]]:
    rules, left = player.rules, tokens.tokens_left(player)
    if left:
        yield from kit.paragraph(msg("A token for a full column or floor:"), width, "muted")
    for id in left:
        token, halves = rules.all(EntranceToken)[id], Lines()
        for side, name in SIDES.items():
            label = kit.linked(kit.words(name, "muted"), tokens.token_move(id, side), token)
            room = width - kit.length(label) - 2
            first, *more = kit.effects(rules, token.bonus(side), room) or [[]]
            halves += [[SPACE, *label, SPACE, *first], *([Cell("   "), *row] for row in more)]
        yield from wrap_cells(halves, width)


def _turns(player: Position, entrance: Entrance, width: int) -> Iterator[list[Cell]]:
    rules, turns = player.rules, dice.turns(player)
    if turns:
        yield from kit.paragraph(msg("Turn a die, then use that space:"), width, "muted")
    for end, alike in groupby(turns, key=lambda turn: turn[1]):
        choices = [
            kit.linked([kit.die(rules, start, marked)], dice.turn_move(start, end, marked))
            for start, _, marked in alike
        ]
        yield from wrap_cells([kit.words(msg("Into a {face}:", face=end)), *choices], width)
