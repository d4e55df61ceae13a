"""Games with a pack's cards dealt first: for its author to try, and at random to test it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

from gah.engine.back_doors import position_of, tell, timeline_of
from gah.engine.game import Game
from gah.engine.model.errors import EndlessPlay, GahError, PackError, SetupError
from gah.engine.model.events import Event
from gah.engine.model.moves import Move
from gah.engine.model.seating import HUMAN, MAX_SEATS, MIN_SEATS
from gah.engine.runtime.runaway import culprits, names_of, was_cut_short
from gah.packs.checking.changes import companions
from gah.packs.checking.long_turns import endless_turn
from gah.packs.loading.catalog import Mix, mix_for
from gah.packs.loading.merge import Key
from gah.packs.loading.new_game import game_of
from gah.packs.loading.order import with_requirements
from gah.packs.loading.plugins import failure
from gah.packs.reading.faults import Fault
from gah.packs.reading.manifest import BASE, MANIFEST
from gah.packs.reading.pack import Pack, pack_of
from gah.packs.reading.pack_files import PackContents
from gah.packs.reading.sources import bundled_packs
from gah.text import listed
from gah.text.finishing import escaped
from gah.text.superseded import counted

MIN_GAMES, MAX_GAMES = 8, 40
CARDS_AT_ONCE = {"guest": 5, "staff": 6}
"""How many of a kind one game can be made to deal. Of other kinds, it is one."""
MAX_MOVES = 4_000
SEARCHES = 3
"""For an endless turn, in one game: at most one a round, where the pack's cards have acted."""
LOOK_EVERY = 10
PANEL_WIDTH = 36

# Random players seldom hire or check in, so this house rule does it for them.
_PUSH_ID = "gah-trial"
_PUSH = {
    MANIFEST: f'id = "{_PUSH_ID}"\nname = "Trial"\nversion = "1"\nformat = 1\n'.encode(),
    "push.toml": b"""
        [house_rule.push]
        name = "Trial"
        at_once = [{ do = "hire", free = true, times = 9 }]
        [[house_rule.push.triggers]]
        when = "turn"
        limit = "round"
        then = [{ do = "take_guest", fill = true }, { do = "prepare_room", free = true, times = 2 }]
        [[house_rule.push.triggers]]
        when = "round_end"
        [[house_rule.push.triggers.then]]
        do = "choose"
        options = [[{ do = "gain", emperor = 10 }], [{ do = "lose", emperor = 99 }]]
    """,
}


def showcase(
    pack: Pack,
    known: Mapping[str, Pack],
    seats: Sequence[str],
    packs: Sequence[str],
    seed: int | None,
    options: Mapping[str, object],
) -> Game:
    """A game that deals a pack's cards first. Without `seats`, a human faces an opponent."""
    errors: list[GahError] = []
    for others in (companions(pack, known), []):
        rivals = [*_opponents(pack, known), "bot:easy"]
        for table in [seats] if seats else [[HUMAN, rival] for rival in rivals]:
            try:
                mix = mix_for([pack.id, *others, *packs], table, known)
                cards = _cards(pack, mix)
                sides = {mix.rules.hotels[id].side for kind, id in cards if kind == "hotel"}
                side = {"base.side": "day"} if sides == {"day"} else {}
                return game_of(mix.rules, table, seed, {**side, **options}, frozenset(cards))
            except GahError as error:
                errors.append(error)
    raise errors[-1]


class Playtest:
    """Plays a sound pack at random, at every kind of table, until a game fails."""

    def __init__(self, pack: Pack, known: Mapping[str, Pack]) -> None:
        self.pack = pack
        self.known = {
            **known,
            _PUSH_ID: pack_of(PackContents(Path(_PUSH_ID), _PUSH), Path(_PUSH_ID)),
        }
        self.games = 0
        self.faults: list[Fault] = []
        self.refusals: dict[str, str] = {}
        """Why a kind of table could not be set up, by its description."""
        plans = self._plans()
        cards = _cards(pack, plans[0][1]) if plans else []
        for number in range(_games_for(cards, len(plans))):
            seats, mix = plans[number % len(plans)]
            if not self._passes(number, seats, mix):
                return
        if not self.games:
            reason = next(iter(self.refusals.values()))
            self.faults.append(pack.fault("", f"no game can be set up with it: {reason}"))

    def _plans(self) -> list[tuple[list[str], Mix]]:
        """Tables with the push and without it, with the packs that it waits for and without."""
        others = companions(self.pack, self.known)
        tables = [([HUMAN] * n, [*others, _PUSH_ID]) for n in range(MIN_SEATS, MAX_SEATS + 1)]
        modules = [p.id for p in bundled_packs().values() if not p.manifest.seats]
        modules = [id for id in modules if id not in self.pack.manifest.conflicts]
        tables += [([HUMAN] * MIN_SEATS, []), ([HUMAN] * MIN_SEATS, [*modules, _PUSH_ID])]
        hardest = _opponents(self.pack, self.known, level=-1)
        tables += [([HUMAN, rival], [*others, _PUSH_ID]) for rival in hardest]
        plans = []
        for seats, packs in tables:
            try:
                plans.append((seats, mix_for([self.pack.id, *packs], seats, self.known)))
            except GahError as error:
                self.refusals[_table(seats, packs)] = str(error).partition("\n")[0]
        return plans

    def _passes(self, number: int, seats: list[str], mix: Mix) -> bool:
        random = Random(number)
        cards = frozenset(_batch(_cards(self.pack, mix), number))
        varied = {key: random.choice(option.choices) for key, option in mix.rules.options.items()}
        try:
            for options in (varied, {}):
                try:
                    game = game_of(mix.rules, seats, number, options, cards)
                except SetupError as error:
                    refusal = str(error)
                else:
                    _play(game, {id for _, id in cards}, random)
                    self.games += 1
                    return True
            self.refusals[_table(seats, mix.rules.packs)] = refusal
        except Exception as error:
            problem = f"a random game of {_table(seats, mix.rules.packs)} failed: {failure(error)}"
            self.faults.append(self._blame(mix, error, escaped(problem)))
        return not self.faults

    def _blame(self, mix: Mix, error: Exception, problem: str) -> Fault:
        for edit in mix.merger.edits(self.pack):
            if isinstance(error, EndlessPlay) and edit.id in error.ids:
                return edit.fault("", problem)
        return self.pack.fault("plugin" if self.pack.manifest.plugin else "", problem)


def _table(seats: Sequence[str], packs: Sequence[str]) -> str:
    """`3 players with my-mod`."""
    players = counted(len(seats), "player") if set(seats) == {HUMAN} else f"a player and {seats[1]}"
    named = [id for id in packs if id not in (BASE, _PUSH_ID)]
    return f"{players} with {listed(named)}" if named else players


def _opponents(pack: Pack, known: Mapping[str, Pack], level: int = 0) -> list[str]:
    """A seat for each opponent, with those first that the pack is about."""
    related = with_requirements([pack.id, *pack.manifest.after], known)
    packs = [p for id, p in known.items() if id in related or p.source == "bundled"]
    packs.sort(key=lambda other: other.id not in related)
    seats = (seat for other in packs for seat in other.manifest.seats.items())
    return [f"{kind}:{levels[level]}" for kind, levels in seats if levels]


def _cards(pack: Pack, mix: Mix) -> list[Key]:
    keys = dict.fromkeys((edit.kind, edit.id) for edit in mix.merger.edits(pack))
    return [(kind, id) for kind, id in keys if id in mix.rules.entries(kind)]


def _by_kind(cards: Sequence[Key]) -> Iterator[tuple[list[Key], int]]:
    for kind in dict.fromkeys(kind for kind, _ in cards):
        yield [card for card in cards if card[0] == kind], CARDS_AT_ONCE.get(kind, 1)


def _games_for(cards: Sequence[Key], plans: int) -> int:
    wanted = max((2 * len(alike) // size for alike, size in _by_kind(cards)), default=0)
    return min(max(wanted, MIN_GAMES), MAX_GAMES) if plans else 0


def _batch(cards: Sequence[Key], number: int) -> Iterator[Key]:
    """The cards of one game. The games take them in turn."""
    for alike, size in _by_kind(cards):
        yield from (alike[(number * size + place) % len(alike)] for place in range(size))


def _play(game: Game, featured: set[str], random: Random) -> None:
    def appeal(move: Move) -> int:
        if move.verb in ("checkin", "claim") or not featured.isdisjoint(move.args):
            return 50
        return 1 if move.verb in ("done", "pass") else 8

    searched_rounds: set[int] = set()
    round_began = 0
    for count in range(MAX_MOVES):
        if (seat := game.seat_to_move) is None:
            break
        moves = game.legal_moves()
        (move,) = random.choices(moves, list(map(appeal, moves)))
        if count % LOOK_EVERY == 0 or not featured.isdisjoint(move.args):
            _look(game, seat, move)
        events, state = game.play(move), timeline_of(game).state
        if was_cut_short(events):
            raise _never_ends(state.log)
        if any(event.kind == "round_start" for event in events):
            round_began = count
        if count - round_began > MAX_MOVES // 2:
            raise PackError(f"round {state.round} never ends")
        is_due = state.round not in searched_rounds and len(searched_rounds) < SEARCHES
        if is_due and state.phase == "round" and any(e.source.id in featured for e in events):
            searched_rounds.add(state.round)
            if loop := endless_turn(state, Random(count)):
                raise _never_ends(loop)
    position = position_of(game.view(0))
    for event in timeline_of(game).state.log:
        tell(event, position)


def _never_ends(events: list[Event]) -> EndlessPlay:
    sources = culprits(events)
    problem = f"a turn never ends ({names_of(sources)}); give them a limit"
    return EndlessPlay(problem, (source.id for source in sources))


def _look(game: Game, seat: int, move: Move) -> None:
    """Ask for all that the app would show, since that runs a plugin's code too."""
    view = game.view(seat)
    position = position_of(view)
    registry = position.rules.registry
    shown: list[object] = [view.prompt, view.describe(move), view.players, view.politics]
    shown += [panel.draw(position, PANEL_WIDTH) for panel in registry.panels.values()]
    shown += [list(markers(position)) for markers in registry.markers]
    shown += [outlook(position) for outlook in registry.outlooks]
