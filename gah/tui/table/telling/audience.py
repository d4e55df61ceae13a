"""The picture of an Emperor scoring: a lane for each disk, over the tile's bonus and penalty."""

from collections.abc import Mapping
from typing import NamedTuple

from gah.engine.model.entries import EmperorTile
from gah.engine.model.pieces import describe_all
from gah.kit import signs
from gah.kit.counters import seat_name
from gah.kit.full_cards import text_card
from gah.kit.lines import Cell, Line, Rows, beside, centred, length, padded, words
from gah.kit.tracks import track
from gah.session import TableView
from gah.text import msg, sentence
from gah.tui.table.panels.emperor import zones

CROWN = ("▄    ▄█▄    ▄", "██▄ ▄███▄ ▄██", "█████████████", "▀▀▀▀▀▀▀▀▀▀▀▀▀")
NAME_WIDTH = 14
SIDE_BY_SIDE = 44
"""The least width for both halves of the tile in one row."""


class Drop(NamedTuple):
    """A disk's way back."""

    start: int
    end: int


def crown(width: int) -> list[Line]:
    """The head of the scene, where there is room for one."""
    return [centred([Cell(row, "accent")], width) for row in CROWN]


def lanes(table: TableView, drops: Mapping[int, Drop], way: float, width: int) -> list[Line]:
    """The track, and each disk with its trail, part of the `way` from 0 to 1."""
    names = {seat: seat_name(table.seats, seat, min(NAME_WIDTH, width // 4)) for seat in drops}
    indent = max(map(length, names.values())) + 1
    spaces = zones(table, 1, table.rules.numbers.emperor_bonus_space)

    def lane(seat: int, space: int) -> Line:
        return track(spaces, {seat: space}, width - indent)[1]

    rows = [[*padded([], indent), *track(spaces, {}, width - indent)[0]]]
    for seat, (start, end) in drops.items():
        row = lane(seat, round(start + (end - start) * way))
        here, there = (_disk_in(line) for line in (row, lane(seat, start)))
        row[here + 1 : there + 1] = [Cell("╌", f"seat{seat}")] * max(0, there - here)
        rows.append([*padded(names[seat], indent), *row])
    return rows


def _disk_in(lane: Line) -> int:
    return next(x for x, cell in enumerate(lane) if cell.text != " ")


def verdict(table: TableView, ends: Mapping[int, int], width: int) -> Rows:
    """The round's tile. Each half lights up for the players whose disks have ended there."""
    rules, tile = table.rules, _tile(table)
    players = {seat: end for seat, end in ends.items() if not table.seats[seat].is_opponent}
    rewarded = [seat for seat, end in players.items() if end >= rules.numbers.emperor_bonus_space]
    punished = [seat for seat, end in players.items() if end == 0]
    penalty = [words(sentence(describe_all(tile.penalty, rules)))]
    if tile.fallback_vp:
        penalty.append(words(msg("If you cannot, lose {vp} VP", vp=tile.fallback_vp)))
    bonus = [words(sentence(describe_all(tile.bonus, rules)))]
    each = (width - 2) // 2 if width >= SIDE_BY_SIDE else width
    halves = [
        text_card(name, lines, each, colour if seats else "frame", _markers(seats))
        for name, lines, colour, seats in (
            (msg("Penalty"), penalty, "bad", punished),
            (msg("Bonus"), bonus, "good", rewarded),
        )
    ]
    return beside(*halves, gap=2) if each < width else [*halves[0], *halves[1]]


def _markers(seats: list[int]) -> str:
    return " ".join(signs.SEATS[seat] for seat in seats)


def _tile(table: TableView) -> EmperorTile:
    rounds = [scoring.round for scoring in table.rules.numbers.emperor_scorings]
    return table.rules.tiles[table.emperor_tiles[rounds.index(table.round)]]
