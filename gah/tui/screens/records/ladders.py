"""The opponent to try next, and the ladders that lead to it."""

from __future__ import annotations

from collections.abc import Mapping

from gah.engine.model.seating import BOT
from gah.kit import signs
from gah.kit.cards import band, body
from gah.kit.lines import Cell, Line, in_a_row, length, padded, paragraph, words, wrap
from gah.packs.reading.pack import Pack
from gah.session.records import NextOpponent
from gah.text import data_term, msg, plural, term
from gah.tui.screens.parts.names import pack_of, seat_label

FIRST = msg("It is the gentlest. Win two games of three, and a harder one is next.")
REASONS = {
    "beaten": msg("You have won {wins} of your last {games} games against {last}. Move up."),
    "too-hard": msg("You have lost your last {games} games against {last}. Try one level down."),
    "all-beaten": msg("You have beaten the hardest of every kind. Try it with another module."),
}
RUNG = 11


def draw_next(
    advice: NextOpponent, packs: Mapping[str, Pack], width: int, *, with_ladders: bool
) -> list[Line]:
    """A card with the opponent and the reason."""
    title = msg("Next to try: {opponent}", opponent=seat_label(advice.seat, packs))
    rows = paragraph(_reason(advice, packs), width - 2)
    rows += [[], *_ladders(advice, packs, width - 2)] if with_ladders else []
    return [*band(title, "", "accent", width), *body(rows, width)]


def _reason(advice: NextOpponent, packs: Mapping[str, Pack]) -> str:
    if not advice.last:
        return FIRST
    stay = plural(
        "You have won {wins} of {n} game against it. Win two of three to move up.",
        "You have won {wins} of your last {n} games against it. Win two of three to move up.",
        advice.games,
    )
    last = seat_label(advice.last.opponents[0], packs)
    return REASONS.get(advice.reason, stay).fill(wins=advice.wins, games=advice.games, last=last)


def _ladders(advice: NextOpponent, packs: Mapping[str, Pack], width: int) -> list[Line]:
    def rung(seat: str) -> Line:
        kind, _, id = seat.partition(":")
        level = data_term("level", id)
        level = term("bot", "{level}", level=level) if kind == BOT else level
        if seat == advice.seat:
            return [Cell(f"{signs.CURSOR} ", "accent bold"), *words(level, "accent bold")]
        if seat in advice.beaten:
            return [Cell(f"{signs.TICK} ", "good"), *words(level, "good")]
        return [Cell("  "), *words(level, "muted")]

    kinds = (pack_of(ladder[0], packs) for ladder in advice.ladders)
    names = [words(pack.manifest.name if pack else msg("Bots")) for pack in kinds]
    room = min(width // 2, max(map(length, names)) + 2)
    lines = [
        in_a_row([padded(name, room), *(padded(rung(seat), RUNG) for seat in ladder)])
        for name, ladder in zip(names, advice.ladders, strict=True)
    ]
    return [row for line in lines for row in wrap(line, width, room)]
