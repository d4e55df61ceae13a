"""Finds a challenge, and starts its game."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gah.engine.back_doors import first_state
from gah.engine.challenges.entries import challenge_of
from gah.engine.challenges.staging import FaultyPosition
from gah.engine.game import Game
from gah.engine.model.entries import CHALLENGE
from gah.engine.model.errors import SetupError
from gah.engine.model.seating import make_setup
from gah.engine.model.state import State
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.runtime.timeline import Timeline
from gah.packs.loading.catalog import mix_for, setting_up, setup_for, unknown_pack, unknown_seat
from gah.packs.reading.challenge_list import (
    FoundChallenge,
    billing_of,
    challenges_in,
    unreadable,
)
from gah.packs.reading.edits import Edit
from gah.packs.reading.faults import FaultyPack
from gah.packs.reading.manifest import BASE
from gah.packs.reading.pack import Pack, PackFile
from gah.packs.reading.sources import bundled_packs, packs_by_id
from gah.shell import command
from gah.text import joined, msg
from gah.text.quoting import nearest, quoted


def all_challenges() -> list[FoundChallenge]:
    """Those that can be chosen, as the packs are now."""
    found = challenges_in(packs_by_id().values())
    return [challenge for challenge in found if challenge.set.section != "daily"]


def find_challenge(id: str) -> FoundChallenge:
    """The challenge with an id, or an error that says why there is none."""
    challenges = {found.id: found for found in all_challenges()}
    if id in challenges:
        return challenges[id]
    pack = packs_by_id().get(id.partition(":")[0]) if ":" in id else None
    if pack and (faults := unreadable(pack)):
        raise FaultyPack(faults)
    prefixed = (other for other in challenges if other.endswith(f":{id}"))
    sentences = [msg("There is no challenge {id}.", id=quoted(id))]
    if close := next(prefixed, None) or nearest(id, challenges):
        sentences.append(msg("Did you mean {id}?", id=quoted(close)))
    sentences.append(msg("To list them: {command}", command=command("challenges")))
    raise SetupError(joined(sentences, " "))


def challenge_rules(edit: Edit, known: Mapping[str, Pack] | None = None) -> Ruleset:
    """The ruleset that holds a challenge, or `FaultyPack` with the place of each fault."""
    known, billing = packs_by_id() if known is None else known, billing_of(edit)
    faults = [
        edit.fault(f"{field}[{number}]", problem)
        for field in ("packs", "needs")
        for number, name in enumerate(getattr(billing, field), 1)
        if (problem := unknown_pack(name, known))
    ]
    for number, seat in enumerate(billing.seats, 1):
        if problem := unknown_seat(seat, known):
            faults.append(edit.fault(f"seats[{number}]", problem))
    if faults:
        raise FaultyPack(faults)
    own = [] if edit.pack.source == "bundled" and edit.pack.has_only_challenges else [edit.pack.id]
    named = [*own, *edit.pack.manifest.requires, *billing.packs, *billing.needs]
    try:
        return mix_for(named, billing.seats, known, edit).rules
    except SetupError as error:
        raise FaultyPack([edit.fault("packs", str(error))]) from error


def challenge_game(edit: Edit, known: Mapping[str, Pack] | None = None) -> Game:
    """A new game of a challenge, or `FaultyPack`."""
    rules, billing = challenge_rules(edit, known), billing_of(edit)
    first = challenge_of(rules).deal_first
    featured = frozenset((kind, id) for kind in first for id in first[kind])
    try:
        setup = setup_for(rules, billing.seats, billing.choices, featured)
    except SetupError as error:
        field = "options" if billing.options and _seats_fit(rules, billing.seats) else "seats"
        raise FaultyPack([edit.fault(field, str(error))]) from error
    try:
        with setting_up(rules):
            return Game(Timeline(first_state(State.new(rules, setup, billing.seed))))
    except FaultyPosition as error:
        raise FaultyPack([edit.fault(f"position.{error.field}", error.problem)]) from error


def _seats_fit(rules: Ruleset, seats: tuple[str, ...]) -> bool:
    try:
        make_setup(rules, seats, {})
    except SetupError:
        return False
    return True


def trial_challenge(table: Mapping[str, Any]) -> Game:
    """The game of a challenge that is in no file yet, for scripts that search for good ones."""
    file, fields = PackFile(Path("trial"), b""), {"name": "Trial", **table}
    edit = Edit(
        bundled_packs()[BASE], file, f"{CHALLENGE}.trial", "adds", CHALLENGE, "trial", fields
    )
    return challenge_game(edit, bundled_packs())
