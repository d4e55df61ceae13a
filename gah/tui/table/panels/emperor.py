"""The Emperor track, and every tile that is still to come."""

from collections.abc import Iterator

from textual.geometry import Region

from gah.engine.model.entries import EMPEROR, EmperorTile
from gah.engine.runtime.ruleset import Ruleset
from gah.kit import signs
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    fitting,
    in_a_row,
    length,
    padded,
    spread,
    styled,
    widest,
    words,
    wrap,
)
from gah.kit.memory import remembered
from gah.kit.tracks import track
from gah.kit.wording import phrases
from gah.session import TableView
from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.panels.panel import Sign, TablePanel, key

ACTION = "bring('emperor')"
VERDICTS = {
    "bonus": (msg("{vp:+} VP, back {drop}, then bonus"), msg("bonus ahead"), "good"),
    "nothing": (msg("{vp:+} VP, back {drop}, no penalty"), msg("no penalty"), "muted"),
    "penalty": (msg("{vp:+} VP, back {drop}, then penalty"), msg("penalty ahead"), "bad"),
}
"""What the next scoring would bring as things stand, in full and in a word."""


def zones(table: TableView, safe: int, bonus: int) -> list[str]:
    """The colour of each space of the track, given the first safe one and that of the bonus."""
    last = table.rules.tracks[EMPEROR].max
    if last is None:
        last = max(len(table.rules.numbers.emperor_vp) - 1, *(p.emperor for p in table.players))
    return [
        "bad" if space < safe else "good" if space >= bonus else "" for space in range(last + 1)
    ]


class EmperorPanel(TablePanel):
    """The track is coloured for the next scoring."""

    NAME = spots.EMPEROR
    KEYS = (key("k", ACTION, msg("Emperor"), msg("Go to the Emperor track"), "emperor"),)

    def signs(self) -> Iterator[Sign]:
        yield [Cell(" 0 ", "bad on:bad/shade")], msg("spaces that bring the Emperor's next penalty")
        yield [Cell(" 9 ", "good on:good/shade")], msg("spaces that bring his next bonus")
        yield (
            words(msg("back {drop}", drop=3)),
            msg("at a scoring you earn VP, the more the further you are, and then drop back"),
        )
        yield (
            [Cell(f"{signs.CROWN}5", "bold on:accent")],
            msg("his tile for the end of round 5: the bonus, and then the penalty"),
        )

    def lay_out(self, width: int, height: int) -> Rows:
        table, forecasts = self.shown.table, self.shown.table.me.forecasts
        heading = self.heading(msg("Emperor"), ACTION)
        disks = {player.seat: player.emperor for player in (table.me, *table.rivals)}
        if not forecasts:
            return [heading, *track(zones(table, 0, 99), disks, width)]
        now = forecasts[0]
        long, short, style = VERDICTS[now.outcome]
        verdicts = (long.fill(vp=now.vp, drop=now.drop), short) if now.vp else (short,)
        verdict = widest(width - length(heading) - 1, *(words(text, style) for text in verdicts))
        numbers, markers = track(zones(table, now.safe_space, now.bonus_space), disks, width)
        heading, low = spread(heading, verdict, width), _disks_on(numbers, markers)
        terms = [(f.tile, f.round, f.safe_space, f.bonus_space) for f in forecasts]
        for rows, is_packed in (
            ([heading, numbers, markers], False),
            ([heading, numbers, markers], True),
            ([heading, low], True),
            ([low], True),
        ):
            tiles = [
                _tile(table.rules, each, width, is_next=each is terms[0], is_packed=is_packed)
                for each in terms
            ]
            if not height or len(rows) + sum(map(len, tiles)) <= height:
                break
        for last in reversed(range(1, len(tiles))):
            if 0 < height < len(rows) + sum(map(len, tiles)) and not self.has_cursor:
                more = msg("press {key} to read it", key=self.shown.keys.get(ACTION, ""))
                tiles[last] = [[*tiles[last][0][:2], *words(more, "muted")]]
        for forecast, lines in zip(forecasts, tiles, strict=True):
            spot = Spot(self.panel, forecast.tile, (EmperorTile.kind, forecast.tile))
            self.spots[spot] = Region(0, len(rows), width, len(lines))
            if spot == self.shown.cursor:
                lines[0][1:2] = [self.pointer(spot)]
                lines = [styled(padded(line, width), "on:chosen") for line in lines]
            rows += lines
        return rows


@remembered
def _tile(
    rules: Ruleset, terms: tuple[str, int, int, int], width: int, *, is_next: bool, is_packed: bool
) -> list[Line]:
    """The terms are its id, its round, the first safe space and that of the bonus."""
    id, round, safe, bonus = terms
    tile = rules.tiles[id]
    chip = [
        Cell(f"{signs.CROWN}{round}", "bold on:accent" if is_next else "on:card"),
        Cell(" "),
    ]
    room = width - length(chip)
    bonuses = [styled(line, "good") for line in phrases(rules, tile.bonus)]
    penalties = [styled(line, "bad") for line in phrases(rules, tile.penalty)]
    above = words(msg("from {space}:", space=bonus), "good")
    below = words(msg("below {space}:", space=safe), "bad")
    otherwise = (
        words(msg("failing that {vp:+} VP", vp=-tile.fallback_vp), "bad")
        if tile.fallback_vp
        else []
    )
    whole = [in_a_row([in_a_row([below, line]), otherwise], ", ") for line in penalties]
    bare = [in_a_row([words(msg("or"), "muted"), line]) for line in penalties]
    lines = [
        *_shortest([in_a_row([above, line]) for line in bonuses] + bonuses, room),
        *_shortest(whole + [in_a_row([below, line]) for line in penalties] + bare, room),
    ]
    both = [[in_a_row([bonuses[-1], penalties[-1]], " / ")]]
    if is_packed or not is_next:
        lines = fitting(both, room, len(lines) - 1 if is_packed else 1) or lines
    return [[*(padded([], length(chip)) if y else chip), *line] for y, line in enumerate(lines)]


def _shortest(wordings: list[Line], width: int) -> list[Line]:
    """The fullest that takes one row, or else the barest in more."""
    return fitting(([line] for line in wordings), width) or wrap(wordings[-1], width)


def _disks_on(numbers: Line, markers: Line) -> Line:
    """The track in one row, where a disk covers the number of its space."""
    row, x = [], 0
    for cell in numbers:
        disks = [disk for disk in markers[x : x + len(cell.text)] if disk.text != " "]
        x += len(cell.text)
        row += styled(padded(disks, len(cell.text)), cell.style) if disks else [cell]
    return row
