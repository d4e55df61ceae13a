"""The whole check of one pack: its faults, what is likely a slip, and random games with it."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from gah.engine.model.errors import GahError
from gah.folders import typed_path
from gah.frozen_classes import frozen_class
from gah.packs.checking.challenge_check import ChallengeCheck
from gah.packs.checking.changes import companions, fullest_mix, needs_of
from gah.packs.checking.doubts import doubts_about
from gah.packs.checking.trial import Playtest
from gah.packs.loading.catalog import Mix, faults_of, mix_of
from gah.packs.loading.merge import Merger
from gah.packs.loading.misspelt_names import unknown_names
from gah.packs.loading.order import ordered
from gah.packs.reading.edits import CHANGE, REMOVE
from gah.packs.reading.faults import MAX_FAULTS, Fault
from gah.packs.reading.manifest import BASE, MANIFEST
from gah.packs.reading.pack import Pack, read_pack
from gah.packs.reading.pack_files import is_toml
from gah.packs.reading.sources import found_packs, pack_called, packs_by_id
from gah.text.quoting import nearest, quoted
from gah.windows import why_not_path

_LOOKS_LIKE_DATA = (".txt", ".json", ".yaml", ".yml", ".ini", ".csv", "")
_PAPERS = ("readme", "licen", "copying", "notice", "change", "credits", "schema/")


@frozen_class
class Checkup:
    """What was found. Only `faults` keep a pack from being played."""

    faults: tuple[Fault, ...]
    notes: tuple[str, ...] = ()
    games: int = 0
    solved: int = 0
    """The challenges whose solutions were replayed."""
    is_playable: bool = False
    """Whether it has faults, but only in its translations."""


def pack_at(name: str) -> Pack:
    """The pack that a user means by a path, by that of one of its files, or by its name."""
    path, packs = typed_path(name), found_packs()
    if not _exists(path) or (path.name == name and not _holds_pack(path)):
        if pack := pack_called(name, packs):
            return pack
    if not _exists(path):
        ids = ", ".join(dict.fromkeys(pack.id for pack in packs))
        raise GahError(f"There is no folder, zip or pack called {quoted(name)}. The packs: {ids}.")
    if is_toml(path.name) and _exists(path.with_name(MANIFEST)):
        path = path.parent
    pack = read_pack(path)
    root = pack.contents.root.resolve()
    return next((other for other in packs if other.contents.root.resolve() == root), pack)


def _exists(path: Path) -> bool:
    return not why_not_path(path) and os.path.exists(path)  # noqa: PTH110 - this one never raises


def _holds_pack(path: Path) -> bool:
    return bool(read_pack(path).contents.files)


def known_with(pack: Pack) -> dict[str, Pack]:
    """The packs as they would be with this one among them, in place of an older version."""
    known = packs_by_id()
    other = known.get(pack.id, pack)
    if other.source == "bundled" and other is not pack and not pack.faults:
        fault = pack.fault("id", f"{pack.id!r} is the id of a pack of gah's own; choose another")
        pack = replace(pack, faults=(fault,))
    return {**known, pack.id: pack}


def check_pack(pack: Pack) -> Checkup:
    """Check a pack by itself and with the packs that it waits for, and then play it."""
    known = known_with(pack)
    pack = known[pack.id]
    faults = list(faults_of(pack, known))
    if pack.source == "mod" and pack.contents.why_not_portable:
        faults.append(Fault(pack.place, "", "", pack.contents.why_not_portable))
    if pack.contents.files:
        # What `needs` or `after` holds back has to be checked too.
        for other in companions(pack, known):
            faults += [] if faults_of(known[other], known) else _own(pack, known, [other])
        faults += _own(pack, known, companions(pack, known))
    challenges = ChallengeCheck(pack, known)
    faults = _once_for_each_field(faults + challenges.faults)
    if every := [*faults, *_in_translations(pack)]:
        in_order = sorted(dict.fromkeys(every), key=lambda fault: (fault.file, fault.line))
        return Checkup(tuple(in_order[:MAX_FAULTS]), is_playable=not faults)
    notes = [*map(str, _slips(pack, known, mix_of([pack.id], known))), *clashes_among(known, pack)]
    notes += map(str, [*doubts_about(pack, fullest_mix(pack, known)), *challenges.notes])
    games = challenges.games
    if pack.is_for_games:
        trial = Playtest(pack, known)
        notes += [f"There can be no game of {who}: {why}" for who, why in trial.refusals.items()]
        faults, games = trial.faults, games + trial.games
    return Checkup(tuple(faults), tuple(notes[:MAX_FAULTS]), games, challenges.solved)


def _in_translations(pack: Pack) -> list[Fault]:
    if not pack.translations:
        return []
    from gah.packs.checking.translations import TranslationCheck  # and with it Babel

    return TranslationCheck(pack).faults


def _once_for_each_field(faults: list[Fault]) -> list[Fault]:
    """With a module on, one fault may come again with a longer list of what is allowed."""
    found: dict[object, Fault] = {}
    for fault in faults:
        found.setdefault(replace(fault, problem=fault.problem.partition(";")[0]), fault)
    return list(found.values())


def _own(pack: Pack, known: Mapping[str, Pack], others: list[str]) -> list[Fault]:
    files = {file.path for file in pack.files}
    return [fault for fault in faults_of(pack, known, others) if fault.file in files]


def clashes_among(known: Mapping[str, Pack], involving: Pack | None = None) -> list[str]:
    """Where any two packs would change the same thing, each with the winner."""
    editors = [
        id
        for id, pack in known.items()
        if not pack.faults and any(CHANGE in f.tables or REMOVE in f.tables for f in pack.files)
    ]
    clashes: dict[str, None] = {}
    for pair in combinations(editors, 2):
        if involving is None or involving.id in pair:
            shared = set.intersection(*(set(companions(known[id], known)) for id in pair))
            try:
                clashes |= dict.fromkeys(Merger(ordered([*pair, *shared], known), known).clashes)
            except GahError:  # they cannot meet in one game
                continue
    return list(clashes)


def _slips(pack: Pack, known: Mapping[str, Pack], mix: Mix) -> Iterator[Fault]:
    """What is allowed, but would do less than its author probably expects."""
    yield from _unread_files(pack)
    if pack.manifest.plugin:
        for problem in unknown_names(pack, mix.rules.registry):
            yield pack.fault("plugin", problem)
    for field in ("after", "conflicts"):
        for id in getattr(pack.manifest, field):
            if id not in known:
                yield pack.fault(field, _absent(id, known))
    for edit, id in needs_of(pack):
        if id not in known:
            yield edit.fault("needs", f"this entry stays out of play: {_absent(id, known)}")
    if not (pack.manifest.plugin or pack.manifest.themes or pack.files or pack.translations):
        yield pack.fault("", "the pack has no entries yet; they go in any other .toml file")
    yield from (file.fault("", "", "has no entries") for file in pack.files if not file.tables)
    numbers = mix.rules.numbers
    late = [s.round for s in numbers.emperor_scorings if s.round > numbers.rounds]
    for edit in mix.merger.edits(pack):
        name = edit.id.rpartition(":")[2]
        if edit.verb == "adds" and name != edit.id and name in mix.rules.entries(edit.kind):
            advice = f"to alter that one, write [{CHANGE}.{edit.kind}.{name}]"
            yield edit.fault("", f"duplicate id: this adds a second {name!r}; {advice}")
        if late and (edit.kind, edit.id) == ("rules", BASE):
            yield edit.fault("rounds", f"the game ends before round {late[0]}'s Emperor scoring")


def _unread_files(pack: Pack) -> Iterator[Fault]:
    root = pack.contents.root
    for name in pack.contents.files:
        suffix = Path(name).suffix.lower()
        if suffix == ".py" and pack.source == "mod" and not pack.manifest.plugin:
            yield Fault(str(root / name), "", "", "is never run: code has to be installed")
        elif suffix in (".mo", ".pot") and not pack.translations:
            yield Fault(str(root / name), "", "", "is not read; a translation is a file like fr.po")
        elif suffix in _LOOKS_LIKE_DATA and not name.lower().startswith(_PAPERS):
            yield Fault(str(root / name), "", "", "is not read, as its name does not end in .toml")
    for name in pack.contents.outside:
        if is_toml(name) and name != "pyproject.toml":
            yield Fault(str(Path(pack.place, name)), "", "", f"is not read, being outside {root}")


def _absent(id: str, known: Mapping[str, Pack]) -> str:
    close = nearest(id, known)
    return f"there is no pack {quoted(id)} here" + (f"; did you mean {close!r}?" if close else "")
