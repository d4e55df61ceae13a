"""The challenges that packs hold, read without compiling any of their games."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import field
from functools import lru_cache
from typing import Any

from gah.engine.challenges.entries import MAX_GOALS, Billing, ChallengeSet
from gah.engine.model.entries import CHALLENGE, CHALLENGE_SET
from gah.engine.runtime.registry import Registry
from gah.frozen_classes import frozen_class
from gah.packs.reading.decode import Decoder
from gah.packs.reading.edits import Edit, EditReader
from gah.packs.reading.faults import Fault, FaultyPack
from gah.packs.reading.ids import why_not_id
from gah.packs.reading.manifest import MAX_NAME
from gah.packs.reading.pack import Pack
from gah.packs.reading.pack_fields import fields_of
from gah.text.quoting import quoted, suggestion

_PACKS_KEPT = 64


@frozen_class
class FoundChallenge:
    """A challenge as a list knows it."""

    billing: Billing
    set: ChallengeSet
    """For one that names none, a set in the name of its pack."""
    most: int
    """The stars that it can earn."""
    edit: Edit = field(repr=False)

    @property
    def id(self) -> str:
        """With its pack's prefix, if that is a mod."""
        return self.billing.id


@frozen_class
class PackChallenges:
    """Those of one pack, by set and then by number, without any that cannot even be listed."""

    challenges: tuple[FoundChallenge, ...] = ()
    faults: tuple[Fault, ...] = ()


def challenges_in(packs: Iterable[Pack]) -> list[FoundChallenge]:
    """Those of every pack with a sound manifest."""
    return [
        found for pack in packs if not pack.faults for found in read_challenges(pack).challenges
    ]


@lru_cache(maxsize=_PACKS_KEPT)
def read_challenges(pack: Pack) -> PackChallenges:
    """One pack's challenges."""
    if not pack.may_have_challenges:
        return PackChallenges()
    faults: list[Fault] = []
    edits = _added(pack, faults)
    sets: dict[str, ChallengeSet] = {}
    for edit in edits[CHALLENGE_SET].values():
        try:
            sets[edit.id] = found_set = _decoded(ChallengeSet, edit, edit.fields)
            if found_set.section == "daily" and pack.source != "bundled":
                del sets[edit.id]
                faults.append(edit.fault("section", "a mod cannot change the daily game"))
        except FaultyPack as error:
            faults += error.faults
    loose = ChallengeSet(id=f"{pack.id}:", name=pack.manifest.name, number=999_999)
    found = []
    for edit in edits[CHALLENGE].values():
        try:
            billing = billing_of(edit)
        except FaultyPack as error:
            faults += error.faults
            continue
        if billing.set and billing.set not in edits[CHALLENGE_SET]:
            faults.append(edit.fault("set", _no_set(billing.set, edits[CHALLENGE_SET])))
        goals = edit.fields.get("goals")
        most = min(len(goals), MAX_GOALS) if isinstance(goals, list) else 0
        found.append(FoundChallenge(billing, sets.get(billing.set, loose), most, edit))
    order = [*(each.id for each in sets.values()), loose.id]
    found.sort(key=lambda f: (f.set.number, order.index(f.set.id), f.billing.number))
    return PackChallenges(tuple(found), tuple(faults))


def unreadable(pack: Pack) -> list[Fault]:
    """All that may keep one of a pack's challenges from being listed."""
    unparsed = (fault for file in pack.files for fault in file.faults)
    return [*pack.faults, *unparsed, *read_challenges(pack).faults]


def billing_of(edit: Edit) -> Billing:
    """What a challenge says of itself, or `FaultyPack`. Its other fields need its packs."""
    fields = {name: value for name, value in edit.fields.items() if name in fields_of(Billing)}
    billing: Billing = _decoded(Billing, edit, fields)
    return billing


def _added(pack: Pack, faults: list[Fault]) -> dict[str, dict[str, Edit]]:
    added: dict[str, dict[str, Edit]] = {CHALLENGE: {}, CHALLENGE_SET: {}}
    for edit in (edit for file in pack.files for edit in EditReader(pack, file).edits):
        if (known := added.get(edit.kind)) is None:
            continue
        if edit.verb != "adds":
            problem = "a pack cannot alter a challenge, as stars would lose their meaning"
            faults.append(edit.fault("", f"{problem}; add one of your own"))
        elif edit.id in known:
            first = known[edit.id].fault("", "")
            problem = f"is defined twice, first at {first.file}:{first.line}; rename or remove one"
            faults.append(edit.fault("", problem))
        elif bad_id := why_not_id(edit.id):
            faults.append(edit.fault("", bad_id))
        else:
            known[edit.id] = edit
    return added


def _decoded(cls: type, edit: Edit, fields: Mapping[str, Any]) -> Any:
    decoder = Decoder(Registry(), {})
    entry = decoder.table(cls, dict(fields), id=edit.pack.full_id(edit.id))
    if entry and not 1 <= len(entry.name.strip()) <= MAX_NAME:
        decoder.fault("name", f"must have 1 to {MAX_NAME} characters")
    if decoder.problems:
        raise FaultyPack([edit.fault(*problem) for problem in decoder.problems])
    return entry


def _no_set(name: str, sets: Mapping[str, Edit]) -> str:
    advice = suggestion(name, sets) if sets else f"add [{CHALLENGE_SET}.{name}] with a name"
    return f"this pack has no {CHALLENGE_SET} {quoted(name)}; {advice}"
