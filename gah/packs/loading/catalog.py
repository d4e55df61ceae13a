"""The packs that can be switched on, and the ruleset of a choice of them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

from gah.engine.model.errors import GahError, PackError, SetupError
from gah.engine.model.seating import BOT, HUMAN, Setup, make_setup
from gah.engine.runtime.ruleset import Ruleset
from gah.frozen_classes import frozen_class
from gah.packs.loading.compiler import compile_entries
from gah.packs.loading.installed_bots import bot_names, is_installed
from gah.packs.loading.merge import Merger
from gah.packs.loading.misspelt_names import warn_of_misspellings
from gah.packs.loading.order import ordered
from gah.packs.loading.playable import shortages
from gah.packs.loading.plugins import FaultyPlugin, failure
from gah.packs.reading.edits import Edit
from gah.packs.reading.faults import Fault, FaultyPack
from gah.packs.reading.pack import Pack
from gah.packs.reading.sources import bundled_packs, found_packs, pack_called, packs_by_id
from gah.text import joined, listed, msg
from gah.text.finishing import escaped
from gah.text.quoting import quoted

MIXES_KEPT = 128


@frozen_class
class Mix:
    """Some packs, merged and compiled."""

    merger: Merger
    rules: Ruleset


@frozen_class
class Listing:
    """A pack, with whatever keeps it from being played."""

    pack: Pack
    faults: tuple[Fault, ...]


_mixes: dict[tuple[Pack, ...], Mix] = {}
"""An edited pack is read as a new object, so it never finds its old mix here."""


def available_packs() -> Mapping[str, Pack]:
    """Every pack that can be switched on and has a sound manifest, by id, as it is now."""
    packs = packs_by_id().items()
    return {id: pack for id, pack in packs if pack.is_for_games}


def list_packs() -> list[Listing]:
    """Every pack that can be found, each checked together with those that it requires."""
    from gah.packs.reading.challenge_list import read_challenges

    known = packs_by_id()
    return [
        Listing(pack, faults_of(pack, known) or read_challenges(pack).faults)
        for pack in found_packs()
    ]


def faults_of(
    pack: Pack, known: Mapping[str, Pack], others: Iterable[str] = ()
) -> tuple[Fault, ...]:
    """All that is wrong with a pack, in a game with those that it requires and any `others`."""
    if pack.faults and pack.id in bundled_packs():  # it cannot stand in for that one
        return pack.faults
    try:
        mix_of([pack.id, *others], {**known, pack.id: pack})
    except FaultyPack as error:
        return error.faults
    except SetupError as error:
        return (*pack.faults, pack.fault("conflicts", str(error)))
    return ()


def valid_seats() -> list[str]:
    """Every way to fill a seat."""
    return _seats(available_packs())


def is_seat(text: str) -> bool:
    """Whether this is one of them."""
    return not _unknown_seats([text], available_packs())


def rules_for(packs: Iterable[str], seats: Sequence[str] = ()) -> Ruleset:
    """The ruleset of these packs, those that they and the seats need, and the base game."""
    return _current_mix(frozenset(packs), tuple(seats)).rules


def clashes(packs: Iterable[str], seats: Sequence[str] = ()) -> list[str]:
    """Where two of a game's packs change the same thing, with the winner. None if they fail."""
    try:
        return list(_current_mix(frozenset(packs), tuple(seats)).merger.clashes)
    except GahError:
        return []


def why_not(
    seats: Sequence[str], packs: Iterable[str], options: Mapping[str, object]
) -> str | None:
    """The reason that `new_game` would give for refusing a game, or None."""
    try:
        setup_for(rules_for(packs, seats), seats, options)
    except GahError as error:
        return error.message
    return None


def setup_for(
    rules: Ruleset,
    seats: Sequence[str],
    options: Mapping[str, object],
    featured: frozenset[tuple[str, str]] = frozenset(),
) -> Setup:
    """Check seats and options against the rules and the size of their decks."""
    with setting_up(rules):
        setup = make_setup(rules, seats, options, featured)
    for shortage in shortages(rules, len(seats)).values():
        raise SetupError(msg("There are {shortage}.", shortage=shortage))
    return setup


@contextmanager
def setting_up(rules: Ruleset) -> Iterator[None]:
    """Name the packs when a plugin fails in the setup, as it may if a mod took its entries away."""
    try:
        yield
    except GahError:
        raise
    except Exception as error:
        problem = msg("A game of {packs} cannot be set up: {error}")
        problem = problem.fill(packs=listed(rules.packs), error=failure(error))
        raise PackError(escaped(problem)) from error


def mix_of(ids: Iterable[str], known: Mapping[str, Pack]) -> Mix:
    """Compile some of the `known` packs with those that they require."""
    packs = ordered(ids, known)
    if (mix := _mixes.get(packs)) is None:
        mix = _compile(packs, known)
        if len(_mixes) >= MIXES_KEPT:
            _mixes.clear()
            _bundled_mix.cache_clear()
        _mixes[packs] = mix
    return mix


def _current_mix(named: frozenset[str], seats: tuple[str, ...]) -> Mix:
    if mix := _bundled_mix(named, seats):
        return mix
    return mix_for(named, seats, packs_by_id())


def mix_for(
    named: Collection[str],
    seats: Sequence[str],
    known: Mapping[str, Pack],
    challenge: Edit | None = None,
) -> Mix:
    """Compile some of the `known` packs, with those that they and the seats need."""
    problems = [unknown_pack(id, known) for id in sorted(named)]
    for problem in filter(None, [*problems, *(unknown_seat(seat, known) for seat in seats)]):
        raise SetupError(problem)
    ids = [*named, *_seat_packs(seats, known)]
    return _compile(ordered(ids, known), known, challenge) if challenge else mix_of(ids, known)


def unknown_seat(seat: str, known: Mapping[str, Pack]) -> str | None:
    """Why no game of these packs has such a seat, if none has."""
    if not _unknown_seats([seat], known):
        return None
    return msg(
        "Unknown seat {seat}. Use {seats}.", seat=quoted(seat), seats=", ".join(_seats(known))
    )


def unknown_pack(name: str, known: Mapping[str, Pack]) -> str | None:
    """Why a name switches none of these packs on, if it does not."""
    if name in known:
        return None
    if pack := pack_called(name, known.values()):
        problem = msg("Unknown pack {name}. Use the id in its pack.toml: {id}.")
        return problem.fill(name=quoted(name), id=pack.id)
    sound = ", ".join(id for id in known if known[id].is_for_games)
    sentences = [msg("Unknown pack {name}. Use {ids}.", name=quoted(name), ids=sound)]
    if broken := ", ".join(id for id in known if known[id].faults):
        sentences.append(msg("`gah mods list` shows what is wrong with {ids}.", ids=broken))
    return joined(sentences, " ")


@lru_cache(maxsize=256)
def _bundled_mix(named: frozenset[str], seats: tuple[str, ...]) -> Mix | None:
    """Bundled packs never change, so a game of these alone does not look at the disk."""
    known = bundled_packs()
    if not named <= known.keys() or _unknown_seats(seats, known):
        return None
    return mix_for(named, seats, known)


def _seats(known: Mapping[str, Pack]) -> list[str]:
    bots = (f"{BOT}:{name}" for name in bot_names())
    return [HUMAN, f"{HUMAN}:NAME", *_opponents(known), *bots]


def _opponents(known: Mapping[str, Pack]) -> list[str]:
    levels: dict[str, dict[str, None]] = {}
    for pack in known.values():
        for kind, names in pack.manifest.seats.items():
            levels.setdefault(kind, {}).update(dict.fromkeys(names))
    return [f"{kind}:{level}" for kind in levels if kind != BOT for level in levels[kind]]


def _unknown_seats(seats: Sequence[str], known: Mapping[str, Pack]) -> list[str]:
    opponents = _opponents(known)

    def is_known(seat: str) -> bool:
        kind, _, level = seat.partition(":")
        return is_installed(level) if kind == BOT else kind == HUMAN or seat in opponents

    return [seat for seat in seats if not is_known(seat)]


def _seat_packs(seats: Sequence[str], known: Mapping[str, Pack]) -> list[str]:
    wanted = (seat.partition(":") for seat in seats)
    return [
        next(id for id in known if level in known[id].manifest.seats.get(kind, ()))
        for kind, _, level in wanted
        if kind not in (HUMAN, BOT)
    ]


def _seat_faults(packs: Sequence[Pack], rules: Ruleset) -> Iterator[Fault]:
    """What `seats` lists has to be there, and a level that a pack adds has to be listed."""
    added = {kind: opponent.added_levels(rules) for kind, opponent in rules.opponents.items()}
    for pack in packs:
        for kind, levels in pack.manifest.seats.items():
            if kind not in added or not set(levels) <= {
                *rules.opponents[kind].levels,
                *added[kind],
            }:
                problem = "no plugin of the pack registers this opponent and its levels"
                yield pack.fault(f"seats.{kind}", problem)
    for kind, new_levels in added.items():
        seated = {level for pack in packs for level in pack.manifest.seats.get(kind, ())}
        for level in sorted(set(new_levels) - seated):
            owner = next((p for p in packs if p.kinds_with(level)), packs[-1])
            advice = f'add seats.{kind} = ["{level}"]'
            yield owner.fault("seats", f"nobody could play the level {level!r}; {advice}")


def _compile(
    packs: tuple[Pack, ...], known: Mapping[str, Pack], challenge: Edit | None = None
) -> Mix:
    merger = Merger(packs, known, challenge)
    try:
        rules = compile_entries(merger.content(), merger.locate, merger.scope)
    except FaultyPack as error:
        raise FaultyPack([*merger.faults, *error.faults]) from None
    except FaultyPlugin as error:
        pack = next(pack for pack in packs if pack.manifest.plugin == error.name)
        raise FaultyPack([*merger.faults, pack.fault("plugin", str(error))]) from error
    unseated = list(_seat_faults(packs, rules))
    if merger.faults or unseated:
        raise FaultyPack([*merger.faults, *unseated])
    for pack in packs:
        if pack.manifest.plugin:
            warn_of_misspellings(pack, rules.registry)
    return Mix(merger, rules)
