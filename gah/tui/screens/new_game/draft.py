"""A game that is being chosen. The rules say what is allowed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Any

from gah.engine.model.errors import GahError
from gah.engine.model.seating import HUMAN, Seat, make_setup
from gah.engine.runtime.ruleset import Ruleset
from gah.frozen_classes import frozen_class
from gah.packs.loading.catalog import rules_for, why_not
from gah.packs.loading.kept import with_kept
from gah.session import first_seats
from gah.storage.profile.settings import LastGame


@frozen_class
class Draft:
    """The choices so far."""

    seats: tuple[str, ...]
    packs: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    kept: tuple[str, ...] = ()
    """The mods that the settings keep on."""

    @cached_property
    def packs_on(self) -> tuple[str, ...]:
        """Those chosen, and the kept mods that fit them."""
        return with_kept(self.kept, self.seats, self.packs)

    def but(self, **changes: Any) -> Draft:
        """With some changes, and without the options of packs that these switch off."""
        draft = replace(self, **changes)
        try:
            offered = draft.rules().options
        except GahError:
            return draft
        return replace(draft, options={k: v for k, v in draft.options.items() if k in offered})

    def seated(self, index: int, seat: str) -> tuple[str, ...]:
        """Its seats with another at an index, or with that one left empty."""
        return (*self.seats[:index], *filter(None, [seat]), *self.seats[index + 1 :])

    def refusal(self) -> str | None:
        """Why this is not a game."""
        return why_not(self.seats, self.packs_on, self.options)

    def rules(self) -> Ruleset:
        """Those of a draft that is a game."""
        return rules_for(self.packs_on, self.seats)

    def players(self) -> tuple[Seat, ...]:
        """The seats of a draft that is a game, with their names."""
        return make_setup(self.rules(), self.seats, self.options).seats

    def as_last_game(self) -> LastGame:
        """For the settings to remember."""
        return LastGame(self.seats, self.packs, dict(self.options))


def recalled(last: LastGame | Draft, kept: tuple[str, ...] = ()) -> Draft:
    """As much of the last choice as still makes a game: a mod may have gone since."""
    drafts = (Draft(seats, kept=kept) for seats in (last.seats, first_seats()))
    draft = next(
        (draft for draft in drafts if not draft.refusal()), Draft((HUMAN, HUMAN), kept=kept)
    )
    for pack in last.packs:
        if not (wider := draft.but(packs=(*draft.packs, pack))).refusal():
            draft = wider
    for key, value in last.options.items():
        if not (wider := draft.but(options={**draft.options, key: value})).refusal():
            draft = wider
    return draft
