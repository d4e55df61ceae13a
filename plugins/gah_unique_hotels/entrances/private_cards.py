"""Which Politics cards and Emperor tiles an entrance holds. They lie face up."""

from collections.abc import Iterable, Mapping

from gah.plugin import SPARE_POLITICS, SPARE_TILES, EmperorTile, Politics, Position, Table
from gah_unique_hotels.entrances.entries import NOTES, Entrance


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


def tiles_of(position: Position, entrance: Entrance) -> tuple[str, ...]:
    """The Emperor tiles that an entrance has left."""
    return tuple(position.notes(NOTES).get(f"tiles.{entrance.id}", ()))


def discard_tile(table: Table, entrance: Entrance, tile: str) -> None:
    """Take one of an entrance's Emperor tiles out of the game."""
    others = tuple(other for other in tiles_of(table, entrance) if other != tile)
    table.note(NOTES, f"tiles.{entrance.id}", others)
