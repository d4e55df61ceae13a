"""Buying the bonuses of the Emperor tiles that come with an entrance."""

from collections.abc import Sequence
from dataclasses import dataclass

from gah.plugin import (
    EMPEROR,
    Choice,
    Fact,
    Move,
    Position,
    Ruleset,
    Source,
    Table,
    Topic,
    describe_all,
    listed,
    move,
    msg,
    plural,
)
from gah_unique_hotels.entrances.entries import Entrance, entrance_of
from gah_unique_hotels.entrances.private_cards import discard_tile, tiles_of

TILES_USED = "entrance.favours"
"""The tally of the tiles used in a turn."""
FAVOUR = Topic("favour", "", {"tile": Fact("emperor")}, msg("{who} called in the bonus of {tile}"))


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
        return msg("step back on the Emperor track for the bonus of a private tile")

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
        discard_tile(table, entrance, tile)
        table.add_tally(TILES_USED, span="turn")
        table.emit(FAVOUR.name, {"tile": tile})
        table.pay({EMPEROR: prices[tile]})
        source = Source(entrance.line, entrance.name, entrance.id)
        table.offer(*table.rules.tiles[tile].bonus, source=source)

    def label(self, position: Position, move: Move) -> str:
        rules, (tile,) = position.rules, move.args
        steps = tile_prices(position, entrance_of(position))[tile]
        bonus = describe_all(rules.tiles[tile].bonus, rules)
        return msg("Step back {steps} to {bonus}", steps=steps, bonus=bonus)

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "favour":
            return None
        entrance, tile = entrance_of(position), " ".join(move.args)
        if not (prices := tile_prices(position, entrance)):
            return msg("your private Emperor tiles: none").named("no-private-tiles")
        if tile not in prices:
            return msg("your private Emperor tiles: {ids}", ids=listed(prices)).named("choose-from")
        if _is_spent(position, entrance):
            return msg("you can use no more tiles this turn").named("no-more-tiles")
        return plural(
            "needs {n} Emperor step, you have {held}",
            "needs {n} Emperor steps, you have {held}",
            prices[tile],
            held=position.stock(EMPEROR),
        ).named("needs-emperor-steps")


def _is_spent(position: Position, entrance: Entrance | None) -> bool:
    limit = entrance.tiles.per_turn if entrance and entrance.tiles else 0
    return position.tally(TILES_USED, "turn") >= limit
