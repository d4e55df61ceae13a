"""The results of finished games, kept in `records.toml`."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from gah.engine.back_doors import timeline_of
from gah.engine.game import Game
from gah.engine.model.entries import Staff
from gah.engine.model.seating import HUMAN, MAX_SEATS, MAX_SEED, MIN_SEATS
from gah.engine.runtime.position import Position
from gah.engine.views.view_records import see_ledger
from gah.engine.vocabulary.effects.tokens import HouseRule, Token
from gah.folders import RECORDS
from gah.frozen_classes import frozen_class
from gah.storage.format.values import MAX_NUMBER, MAX_TEXT, SavedValue
from gah.storage.profile.journal import Journal
from gah.text import msg, printable

_RESULT = "result"
_JOURNAL = Journal(RECORDS, "The results of the games that were finished in gah.", (_RESULT,))


def records_path() -> Path:
    """Where the records are kept."""
    return _JOURNAL.path


@frozen_class
class GameResult:
    """One finished game. The fields are the file's keys."""

    id: str
    ended: datetime
    seats: tuple[str, ...]
    players: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    packs: tuple[str, ...]
    options: dict[str, str]
    """Those that were not left at their default."""
    seed: int
    assisted: bool
    sources: tuple[dict[str, int], ...] = ()
    """Each seat's VP by the English line of the score sheet. Release 1.0.0 did not store them."""
    held: tuple[dict[str, tuple[str, ...]], ...] = ()
    """The names of what modules gave each seat for the whole game, by kind. Nor these."""

    @property
    def humans(self) -> list[int]:
        """Their seats."""
        return [seat for seat, text in enumerate(self.seats) if _kind(text) == HUMAN]

    def opponents_of(self, seat: int) -> tuple[str, ...]:
        """As seats, such as `bot:easy`. Any other human is `human`."""
        return tuple(sorted(_kind(text) for other, text in enumerate(self.seats) if other != seat))

    def with_details_of(self, game: Game) -> GameResult:
        """With the `sources` and `held` of its game."""
        state = timeline_of(game).state
        seats = [Position(state, seat) for seat in range(len(state.players))]
        return replace(self, sources=tuple(map(_sources, seats)), held=tuple(map(_held, seats)))


@frozen_class
class Matchup:
    """One human's games against the same opponents, with the same packs and options."""

    player: str
    opponents: tuple[str, ...]
    packs: tuple[str, ...]
    options: dict[str, str]
    assisted: bool
    games: int
    wins: int
    best: int
    mean: float


@frozen_class
class Records:
    """Every result, oldest first."""

    results: list[GameResult]
    notices: list[str]
    """What the player should be told about the file."""

    def matchups(self) -> list[Matchup]:
        """A line for each kind of game, the one last played first."""
        groups: dict[object, list[tuple[GameResult, int]]] = {}
        for result in reversed(self.results):
            setup = result.packs, frozenset(result.options.items()), result.assisted
            for seat in result.humans:
                key = result.players[seat], result.opponents_of(seat), setup
                groups.setdefault(key, []).append((result, seat))
        return [_matchup(group) for group in groups.values()]


def _kind(seat: str) -> str:
    return HUMAN if seat.partition(":")[0] == HUMAN else seat


def _sources(seat: Position) -> dict[str, int]:
    sums = Counter[str]()
    for line in see_ledger(seat):
        sums[printable(str(line.line))[:MAX_TEXT]] += line.vp
    return {label: max(-MAX_NUMBER, min(MAX_NUMBER, vp)) for label, vp in sums.items()}


def _held(seat: Position) -> dict[str, tuple[str, ...]]:
    held: dict[str, tuple[str, ...]] = {}
    for entry in seat.holdings():
        if entry.lasts == "game" and not isinstance(entry, Staff | Token | HouseRule):
            held[entry.kind] = (*held.get(entry.kind, ()), str(entry.name))
    return held


def _matchup(games: list[tuple[GameResult, int]]) -> Matchup:
    latest, latest_seat = games[0]
    scores = [result.scores[seat] for result, seat in games]
    return Matchup(
        player=latest.players[latest_seat],
        opponents=latest.opponents_of(latest_seat),
        packs=latest.packs,
        options=latest.options,
        assisted=latest.assisted,
        games=len(games),
        wins=sum(seat in result.winners for result, seat in games),
        best=max(scores),
        mean=sum(scores) / len(scores),
    )


def load_records() -> Records:
    """The records, with a notice for whatever in the file cannot be used."""
    notices: list[str] = []
    return Records(_JOURNAL.load(notices).decoded(_RESULT, _decode_result, notices), notices)


def record(game: Game, id: str, *, assisted: bool) -> list[str]:
    """Add a finished game, unless it is there already. Return any notices, or raise `SaveError`."""
    state = timeline_of(game).state
    setup, defaults = state.setup, state.rules.options
    result = GameResult(
        id=id,
        ended=datetime.now().astimezone().replace(microsecond=0),
        seats=tuple(seat.text for seat in setup.seats),
        players=tuple(seat.name for seat in setup.seats),
        scores=tuple(game.scores()),
        winners=tuple(game.winners),
        packs=state.rules.packs,
        options={key: v for key, v in setup.options.items() if v != defaults[key].default},
        seed=state.seed,
        assisted=assisted,
    )
    return _JOURNAL.add(_RESULT, vars(result.with_details_of(game)))


def _decode_result(saved: SavedValue) -> GameResult:
    seats = saved["seats"].texts()
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        problem = msg("{field} must name {low} to {high} seats")
        raise saved["seats"].fault(problem, low=MIN_SEATS, high=MAX_SEATS)
    return GameResult(
        id=saved["id"].text(),
        ended=saved["ended"].moment(),
        seats=seats,
        players=tuple(name.text() for name in saved["players"].each(len(seats))),
        scores=tuple(vp.number(-MAX_NUMBER) for vp in saved["scores"].each(len(seats))),
        winners=saved["winners"].numbers(0, len(seats) - 1),
        packs=saved["packs"].texts(),
        options={key: value.text() for key, value in saved["options"].items()},
        seed=saved["seed"].number(0, MAX_SEED),
        assisted=saved["assisted"].flag(),
        sources=tuple(
            {label: vp.number(-MAX_NUMBER) for label, vp in seat.items()}
            for seat in _by_seat(saved.get("sources", []), len(seats))
        ),
        held=tuple(
            {kind: names.texts() for kind, names in seat.items()}
            for seat in _by_seat(saved.get("held", []), len(seats))
        ),
    )


def _by_seat(saved: SavedValue, seats: int) -> list[SavedValue]:
    return saved.each(seats) if saved.of(list) else []
