"""The next opponent to try. Each kind of opponent is a ladder of its levels."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import Literal, NamedTuple

from gah.engine.model.seating import BOT, BOT_LEVELS
from gah.packs.loading.catalog import available_packs
from gah.session.records.figures import Outing, PlayerRecord

LAST_GAMES, WINS_NEEDED = 3, 2
"""An opponent is beaten with so many wins in so many of the latest games against it."""


class NextOpponent(NamedTuple):
    """A seat to play against, and why."""

    seat: str
    reason: Literal["first", "stay", "beaten", "too-hard", "all-beaten"]
    ladders: Sequence[Sequence[str]]
    beaten: Container[str] = ()
    last: Outing | None = None
    """The latest game against one opponent of a ladder."""
    wins: int = 0
    games: int = 0
    """These are the latest against that opponent."""


def next_opponent(record: PlayerRecord) -> NextOpponent:
    """Going by the unassisted games for two."""
    ladders = _ladders()
    duels: dict[tuple[str, ...], list[Outing]] = {(seat,): [] for of in ladders for seat in of}
    games = [game for game in record.unassisted().outings if game.opponents in duels]
    if not games:
        return NextOpponent(ladders[0][0], "first", ladders)
    for game in games:
        duels[game.opponents].append(game)
    latest = {seat: games[-LAST_GAMES:] for (seat,), games in duels.items()}
    wins = {seat: sum(game.won for game in games) for seat, games in latest.items()}
    beaten = {seat for seat in wins if wins[seat] >= WINS_NEEDED}

    (seat,) = games[-1].opponents
    ladder = next(ladder for ladder in ladders if seat in ladder)
    level = ladder.index(seat)
    stay = NextOpponent(seat, "stay", ladders, beaten, games[-1], wins[seat], len(latest[seat]))
    if seat in beaten:
        harder = next(iter(_harder(ladders, ladder, level, beaten)), None)
        return stay._replace(seat=harder or seat, reason="beaten" if harder else "all-beaten")
    if level and (stay.wins, stay.games) == (0, LAST_GAMES) and ladder[level - 1] not in beaten:
        return stay._replace(seat=ladder[level - 1], reason="too-hard")
    return stay


def _harder(
    ladders: Sequence[Sequence[str]], own: Sequence[str], level: int, beaten: set[str]
) -> list[str]:
    """Those above all that are beaten: up the same ladder, then on the others from this level."""
    found: list[str] = []
    for ladder in (own, *ladders):
        above = max((n + 1 for n, seat in enumerate(ladder) if seat in beaten), default=0)
        found += ladder[max(above, min(level, len(ladder) - 1)) :]
    return found


def _ladders() -> list[list[str]]:
    """The bundled solo opponents first, and last the bots that try to win."""
    packs = sorted(available_packs().values(), key=lambda pack: pack.source != "bundled")
    kinds = [kind for pack in packs for kind in pack.manifest.seats.items()]
    return [
        [f"{kind}:{level}" for level in of] for kind, of in (*kinds, (BOT, BOT_LEVELS[1:])) if of
    ]
