"""A player's VP by source, beside a bot's."""

from __future__ import annotations

from collections.abc import Mapping

from gah.engine.model.stored_names import player_name
from gah.kit.lines import Cell, Line, padded, paragraph, shortened, spread, words
from gah.packs.reading.pack import Pack
from gah.session.records import PlayerRecord, bots_sources, own_sources
from gah.text import data_term, joined, msg, plural, say
from gah.tui.screens.parts.names import modules_among
from gah.tui.screens.parts.page import heading
from gah.tui.screens.records.rows import labelled

LABEL, NUMBER, DIFFERENCE = 20, 5, 6
ROOMY = 28
"""From this height on, there is a blank row between the sources."""
NOT_YET = msg("Your own VP by source will stand here after the next game that you finish.")


def draw_sources(
    record: PlayerRecord, packs: Mapping[str, Pack], width: int, height: int
) -> list[Line]:
    """A pair of bars for each line of the score sheet, with the bot's largest first."""
    (own, games), bot = own_sources(record), bots_sources()
    pairs: dict[str, tuple[float, float]] = {
        data_term("score line", line): (own.lines.get(line, 0), bot.lines.get(line, 0))
        for line in {**bot.lines, **own.lines}
    }
    pairs = {line: pair for line, pair in pairs.items() if round(pair[0]) or round(pair[1])}
    ranked = sorted(pairs, key=lambda line: (-pairs[line][1], -pairs[line][0]))
    top = max(abs(vp) for pair in pairs.values() for vp in pair)
    side = max(NUMBER, (width - LABEL - DIFFERENCE) // 2)

    def bar(vp: float, colour: str) -> Line:
        cells = round(abs(vp) * (side - NUMBER - 1) / top)
        drawn = Cell("▇" * cells, colour) if vp > 0 else Cell("▒" * cells, "bad")
        return padded([Cell(f"{round(vp):>{NUMBER - 1}} "), drawn], side)

    def rows(label: str, sides: Line, lead: float, style: str) -> list[Line]:
        vp = round(lead) if games else 0
        difference = [Cell(f"{vp:+} ", "good" if vp > 0 else "bad")] if vp else []
        return labelled(words(label), LABEL, spread(sides, difference, width - LABEL), width, style)

    def both(mine: Line, its: Line) -> Line:
        return [*padded(mine if games else [], side), *its]

    name = words(shortened(say(player_name(record.name)).upper(), side - 1))
    names = both(name, heading(msg("Strong bot")))
    table = rows(say(msg("Mean VP")).upper(), names, 0, "accent bold on:surface")
    for line in ranked:
        mine, its = pairs[line]
        table += rows(
            line, both(bar(mine, "seat0"), bar(its, "seat1")), round(mine) - round(its), ""
        )
        table += [[]] if height >= ROOMY else []
    totals = [round(sum(means.lines.values())) for means in (own, bot)]
    sums = both(*([Cell(f"{total:>{NUMBER - 1}}")] for total in totals))
    table += rows(msg("Total"), sums, totals[0] - totals[1], "bold on:surface")
    has_modules = any(modules_among(game.result.packs, packs) for game in games)
    return [
        *paragraph(_lesson(pairs) if games else NOT_YET, width),
        [],
        *table,
        *paragraph(_method(own.games, bot.games, has_modules), width, "muted"),
    ]


def _lesson(pairs: Mapping[str, tuple[float, float]]) -> str:
    gaps = {line: round(its) - round(mine) for line, (mine, its) in pairs.items()}
    line = max(gaps, key=gaps.__getitem__)
    if gaps[line] <= 0:
        return msg("You match the Strong bot in every source of VP.")
    text = msg("You have most to gain in {source}: {vp} VP a game behind the Strong bot.")
    return text.fill(source=line, vp=gaps[line])


def _method(own: int, bots: int, has_modules: bool) -> str:
    notes = [plural("Yours are from {n} game.", "Yours are from your last {n} games.", own)]
    notes = [*notes[: bool(own)], msg("The bot's are from {n} solo games.", n=bots)]
    return joined([*notes, msg("It played without modules.")] if has_modules else notes, " ")
