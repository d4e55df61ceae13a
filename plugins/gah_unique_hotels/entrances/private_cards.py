"""Politics cards and Emperor tiles that come with an entrance. They lie face up."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gah.plugin import (
    EMPEROR,
    SPARE_POLITICS,
    SPARE_TILES,
    Choice,
    EmperorTile,
    Fact,
    Move,
    Politics,
    Position,
    Ruleset,
    Source,
    Table,
    Topic,
    counted,
    describe_all,
    listed,
    move,
)
from gah_unique_hotels.entrances.entries import NOTES, Entrance, entrance_of

FAVOURS = "entrance.favours"
"""The tally of the tiles used in a turn."""
EVENTS = (
    Topic("achieve", "", {"politics": Fact("politics")}, "{who} met the private card {politics}"),
    Topic("favour", "", {"tile": Fact("emperor")}, "{who} called in the bonus of {tile}"),
)


def deal(table: Table, entrance: Entrance) -> None:
    """Give an entrance on offer its cards and tiles, from those that the table does not use."""
    rules = table.rules
    if politics := entrance.politics:
        cards = _take_spare(table, SPARE_POLITICS, rules.politics, politics.slots)
        table.note(NOTES, f"politics.{entrance.id}", cards)
    if tiles := entrance.tiles:
        slots = [slot for slot in tiles.steps for _ in range(tiles.each)]
        cards = _take_spare(table, SPARE_TILES, rules.tiles, slots)
        table.note(NOTES, f"tiles.{entrance.id}", cards)


def _take_spare(
    table: Table, pile: str, cards: Mapping[str, Politics | EmperorTile], slots: Iterable[str]
) -> tuple[str, ...]:
    spare, taken = list(table.pile(pile)), []
    for slot in slots:
        if card := next((card for card in spare if cards[card].slot == slot), None):
            spare.remove(card)
            taken.append(card)
    table.set_pile(pile, spare)
    return tuple(taken)


def politics_of(position: Position, entrance: Entrance) -> tuple[str, ...]:
    """An entrance's Politics cards, met or not."""
    return tuple(position.notes(NOTES).get(f"politics.{entrance.id}", ()))


def is_achieved(position: Position, card: str) -> bool:
    """Whether you have scored one of your private Politics cards."""
    return bool(position.tally(f"entrance.achieved.{card}"))


def cards_met(position: Position, entrance: Entrance) -> int:
    """Your Politics cards in all, private and public."""
    private = sum(is_achieved(position, card) for card in politics_of(position, entrance))
    return private + sum(position.seat in claims for claims in position.politics.values())


def tiles_of(position: Position, entrance: Entrance) -> tuple[str, ...]:
    """The Emperor tiles that an entrance has left."""
    return tuple(position.notes(NOTES).get(f"tiles.{entrance.id}", ()))


def _open_cards(position: Position) -> list[str]:
    entrance = entrance_of(position)
    cards = politics_of(position, entrance) if entrance and entrance.politics else ()
    return [card for card in cards if not is_achieved(position, card)]


def _prize(position: Position) -> int:
    entrance = entrance_of(position)
    return entrance.politics.vp_in(position.round) if entrance and entrance.politics else 0


@dataclass(frozen=True)
class Achieve(Choice):
    """Score a private Politics card whose condition you meet."""

    def describe(self, rules: Ruleset) -> str:
        return "score a private Politics card"

    def moves(self, position: Position) -> Sequence[Move]:
        cards = position.rules.politics
        return [move("achieve", id) for id in _open_cards(position) if cards[id].is_met(position)]

    def play(self, table: Table, move: Move) -> None:
        (card,) = move.args
        table.add_tally(f"entrance.achieved.{card}")
        table.emit("achieve", {"politics": card})
        table.score(_prize(table), Source(Entrance.line, table.rules.politics[card].name, card))

    def label(self, position: Position, move: Move) -> str:
        return f"Score {position.rules.politics[move.args[0]].name} for {_prize(position)} VP"

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "achieve":
            return None
        id = " ".join(move.args)
        if is_achieved(position, id):
            return "you have scored that card"
        if id not in (cards := _open_cards(position)):
            return f"your open private Politics cards: {listed(cards) or 'none'}"
        card = position.rules.politics[id]
        reached, needed = card.progress(position)
        return f"needs {card.brief(position.rules)}; you are at {reached} of {needed}"


def score_cards_met(table: Table) -> None:
    """The entrance's VP for many Politics cards."""
    for player in table.players():
        if (entrance := entrance_of(player)) and entrance.politics:
            vp = entrance.politics.vp_for(cards_met(player, entrance))
            player.score(vp, Source(entrance.line, entrance.name, entrance.id))


def outlook(position: Position) -> float:
    """Part of each open card's prize, rising steeply as its condition comes within reach."""
    if not (cards := _open_cards(position)) or position.phase == "final":
        return 0
    progress = (position.rules.politics[card].progress(position) for card in cards)
    # Half, so that scoring a card is always better than having met its condition.
    return _prize(position) / 2 * sum((done / max(1, needed)) ** 2 for done, needed in progress)


def tile_prices(position: Position, entrance: Entrance | None) -> dict[str, int]:
    """The Emperor steps that each of an entrance's remaining tiles costs."""
    if entrance is None or entrance.tiles is None:
        return {}
    steps, tiles = entrance.tiles.steps, position.rules.tiles
    return {tile: steps[tiles[tile].slot] for tile in tiles_of(position, entrance)}


@dataclass(frozen=True)
class AskFavour(Choice):
    """Step back on the Emperor track for the bonus of a private tile."""

    def describe(self, rules: Ruleset) -> str:
        return "step back on the Emperor track for the bonus of a private tile"

    def moves(self, position: Position) -> Sequence[Move]:
        entrance = entrance_of(position)
        if not (prices := tile_prices(position, entrance)) or _is_spent(position, entrance):
            return ()
        space = position.stock(EMPEROR)
        return [move("favour", tile) for tile, steps in prices.items() if steps <= space]

    def play(self, table: Table, move: Move) -> None:
        entrance, (tile,) = entrance_of(table), move.args
        assert entrance is not None
        prices = tile_prices(table, entrance)
        table.note(NOTES, f"tiles.{entrance.id}", tuple(other for other in prices if other != tile))
        table.add_tally(FAVOURS, span="turn")
        table.emit("favour", {"tile": tile})
        table.pay({EMPEROR: prices[tile]})
        source = Source(entrance.line, entrance.name, entrance.id)
        table.offer(*table.rules.tiles[tile].bonus, source=source)

    def label(self, position: Position, move: Move) -> str:
        rules, (tile,) = position.rules, move.args
        steps = tile_prices(position, entrance_of(position))[tile]
        return f"Step back {steps} to {describe_all(rules.tiles[tile].bonus, rules)}"

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "favour":
            return None
        entrance, tile = entrance_of(position), " ".join(move.args)
        if tile not in (prices := tile_prices(position, entrance)):
            return f"your private Emperor tiles: {listed(prices) or 'none'}"
        if _is_spent(position, entrance):
            return "you can use no more tiles this turn"
        return f"needs {counted(prices[tile], 'Emperor step')}, you have {position.stock(EMPEROR)}"


def _is_spent(position: Position, entrance: Entrance | None) -> bool:
    limit = entrance.tiles.per_turn if entrance and entrance.tiles else 0
    return position.tally(FAVOURS, "turn") >= limit
