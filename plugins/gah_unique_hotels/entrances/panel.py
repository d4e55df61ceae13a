"""The entrances on the table: those on offer with the bidding, and later those in play."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import shorten

from gah.plugin import Cell, Position, Rows, Ruleset, counted, describe_all, move, wrap_cells
from gah_unique_hotels.entrances import auction, dice, private_cards, tokens
from gah_unique_hotels.entrances.entries import Entrance, Side, Token, auction_of, entrance_of

INDENT = Cell("  ")
SUMMARY_WIDTH = 32
"""With less room than this beside a name, a summary gets a row of its own."""
SIDES: tuple[Side, ...] = ("column", "floor")


def draw(position: Position, width: int) -> Rows:
    """No rows until the entrances are laid out."""
    if position.pile(auction.ON_OFFER):
        return [*_on_offer(position, width), *_bidding(position, width)]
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

    room = width - sum(len(cell.text) for cell in (*head, INDENT))
    if room >= SUMMARY_WIDTH:
        return [[*head, INDENT, summary(room)]]
    return [head, [INDENT, summary(width - len(INDENT.text))]]


# The auction


def _on_offer(position: Position, width: int) -> Iterator[list[Cell]]:
    rules, lot = position.rules, auction.open_lot(position)
    entrances = [rules.all(Entrance)[id] for id in position.pile(auction.ON_OFFER)]
    supplies = {entrance.id: _supplies(entrance, rules) for entrance in entrances}
    name_width = max(len(entrance.name) for entrance in entrances)
    supplies_width = max(map(_length, supplies.values()))
    for entrance in entrances:
        style = "bold" if lot is None else "accent" if lot.entrance == entrance.id else "dim"
        choose = None if lot else auction.entrance_move(entrance.id)
        goods = supplies[entrance.id]
        name = Cell(entrance.name.ljust(name_width), style, choose, _card(entrance))
        head = [name, INDENT, *goods, Cell(" " * (supplies_width - _length(goods)))]
        yield from _with_summary(head, entrance, rules, width)
        yield from wrap_cells(_shown_cards(position, entrance), width, INDENT, ", ")


def _length(cells: list[Cell]) -> int:
    return sum(len(cell.text) for cell in cells)


def _supplies(entrance: Entrance, rules: Ruleset) -> list[Cell]:
    cells = []
    for what, amount in entrance.supplies.items():
        if what in rules.items:
            cells.append(Cell(rules.items[what].symbol * amount, what))
        else:
            cells.append(Cell(f" {rules.describe_goods({what: amount}, brief=True)}"))
    return cells


def _shown_cards(position: Position, entrance: Entrance) -> Iterator[Cell]:
    rules = position.rules
    for card in private_cards.politics_of(position, entrance):
        yield Cell(rules.politics[card].name, "dim", card=("politics", card))
    for tile in private_cards.tiles_of(position, entrance):
        bonus = describe_all(rules.tiles[tile].bonus, rules, brief=True)
        yield Cell(f"{rules.tiles[tile].slot}: {_clip(bonus)}", "dim", card=("emperor", tile))


def _clip(text: str) -> str:
    return shorten(text, 26, placeholder="..")


def _bidding(position: Position, width: int) -> list[list[Cell]]:
    if (lot := auction.open_lot(position)) is None:
        return []
    numbers, speaker = auction_of(position.rules), position.at(lot.bidders[0])
    card = (numbers.kind, numbers.id)
    if lot.bid == auction.NO_BID:
        state = [[Cell("No bid yet", "dim", card=card)]]
    else:
        lead = Cell(f"{counted(lot.bid, 'krone')} from ", card=card)
        state = [[lead, _seat(position, lot.bidders[-1])]]
    state += [[Cell("in: ", "dim"), _seat(position, speaker.seat)]]
    state += [[_seat(position, seat)] for seat in lot.bidders[1:-1]]
    rows = wrap_cells(state, width, gap=", ")
    if speaker.seat != position.seat:
        return rows
    answers = auction.Bid(lot).moves(position)
    cells = [Cell(f" {' '.join(bid.args) or 'drop out'} ", move=bid) for bid in answers]
    return rows + wrap_cells(cells, width, Cell("Bid ", "bold"), gap="")


# In play


def _in_play(
    player: Position, entrance: Entrance, width: int, *, is_viewer: bool
) -> list[list[Cell]]:
    name = Cell(entrance.name, "bold", card=_card(entrance))
    owner = [] if auction.is_solo(player) else [_seat(player, player.seat), Cell(": ")]
    if not is_viewer:
        cards = [*_shown_cards(player, entrance)]
        if entrance.tokens:
            cards.append(Cell(f"{counted(len(tokens.tokens_left(player)), 'token')} left", "dim"))
        return wrap_cells([*owner[:1], name], width, gap=": ") + wrap_cells(
            cards, width, INDENT, ", "
        )
    rows = _with_summary([*owner, name], entrance, player.rules, width)
    for parts in (_politics, _tiles, _tokens, _turns):
        rows += wrap_cells(parts(player, entrance), width, INDENT, "   ")
    return rows


def _politics(player: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    if entrance.politics is None:
        return
    for id in private_cards.politics_of(player, entrance):
        card, shown = player.rules.politics[id], ("politics", id)
        if private_cards.is_achieved(player, id):
            yield [Cell(card.name, "dim", card=shown), Cell(" scored", "good")]
        else:
            reached, needed = card.progress(player)
            progress = Cell(f" {reached}/{needed}", "good" if reached == needed else "dim")
            yield [Cell(card.name, move=move("achieve", id), card=shown), progress]
    yield [Cell(f"{entrance.politics.vp_in(player.round)} VP each now", "accent")]


def _tiles(player: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    rules = player.rules
    for tile, steps in private_cards.tile_prices(player, entrance).items():
        bonus = _clip(describe_all(rules.tiles[tile].bonus, rules, brief=True))
        choose = Cell(bonus, move=move("favour", tile), card=("emperor", tile))
        yield [Cell(f"back {steps} ", "dim"), choose]


def _tokens(player: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    rules = player.rules
    for id in tokens.tokens_left(player):
        token = rules.all(Token)[id]
        column, floor = (
            Cell(
                describe_all(token.bonus(side), rules, brief=True),
                move=tokens.token_move(id, side),
                card=(token.kind, id),
            )
            for side in SIDES
        )
        yield [column, Cell(" / ", "dim"), floor]
    if tokens.tokens_left(player):
        yield [Cell("(column / floor)", "dim")]


def _turns(player: Position, entrance: Entrance) -> Iterator[list[Cell]]:
    for end, turns in groupby(dice.turns(player), key=lambda turn: turn[1]):
        cells = [Cell(f"onto {end}:", "dim")]
        for start, _, marked in turns:
            text = f"{marked} {start}".strip()
            cells += [Cell(" "), Cell(text, marked, dice.turn_move(start, end, marked))]
        yield cells
