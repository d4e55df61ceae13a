"""The first lines of a save: all that a list of games needs."""

from __future__ import annotations

import os
from dataclasses import field
from datetime import datetime
from typing import Self

from gah.engine.model.entries import VP
from gah.engine.model.seating import MAX_SEATS
from gah.engine.model.state import State
from gah.frozen_classes import frozen_class
from gah.storage.format.values import MAX_NUMBER, SavedValue
from gah.text import msg


@frozen_class
class SaveMetadata:
    """What is known of a game beside its rules and moves."""

    id: str = field(default_factory=lambda: os.urandom(8).hex())
    """Shared by copies of the game, so that it enters the records once."""
    name: str = ""
    """Empty until the player names it."""
    assisted: bool = False


@frozen_class
class SaveHeader:
    """A save at a glance. The fields are the file's keys."""

    name: str
    players: tuple[str, ...]
    scores: tuple[int, ...]
    round: int
    rounds: int
    finished: bool
    assisted: bool
    packs: tuple[str, ...]
    saved: datetime
    id: str
    challenge: str = ""
    """Its id. An ordinary game's file has no such key."""

    @classmethod
    def of(cls, state: State, metadata: SaveMetadata, saved: datetime | None = None) -> Self:
        """The header of a game that was last played at `saved`, or now."""
        return cls(
            name=metadata.name,
            players=tuple(seat.name for seat in state.setup.seats),
            scores=tuple(player.stock[VP] for player in state.players),
            round=state.round,
            rounds=state.rules.numbers.rounds,
            finished=bool(state.winners),
            assisted=metadata.assisted,
            packs=state.rules.packs,
            saved=saved or datetime.now().astimezone(),
            id=metadata.id,
            challenge=state.rules.challenge.id if state.rules.challenge else "",
        )

    @classmethod
    def read(cls, save: SavedValue) -> Self:
        """The header of a file, or `Damage`."""
        players = save["players"].texts()
        if not 1 <= len(players) <= MAX_SEATS:
            problem = msg("{field} must name {low} to {high} players")
            raise save["players"].fault(problem, low=1, high=MAX_SEATS)
        return cls(
            name=save["name"].text(),
            players=players,
            scores=tuple(vp.number(-MAX_NUMBER) for vp in save["scores"].each(len(players))),
            round=save["round"].number(1),
            rounds=save["rounds"].number(1),
            finished=save["finished"].flag(),
            assisted=save["assisted"].flag(),
            packs=save["packs"].texts(),
            saved=save["saved"].moment(),
            id=save["id"].text(),
            challenge=save.get("challenge", "").text(),
        )

    @property
    def metadata(self) -> SaveMetadata:
        """The part that the next save carries on."""
        return SaveMetadata(self.id, self.name, self.assisted)
