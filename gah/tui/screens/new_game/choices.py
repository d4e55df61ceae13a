"""The values of the new-game screen's fields, each of which changes the draft."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, partial
from typing import Any

from gah.engine.model.seating import BOT, HUMAN, MAX_SEED
from gah.engine.runtime.ruleset import Option
from gah.packs.loading.catalog import available_packs, valid_seats
from gah.packs.loading.kept import with_kept
from gah.storage.profile.settings import LastGame
from gah.text import msg
from gah.tui.screens.new_game.draft import Draft, recalled
from gah.tui.screens.parts.fields import Value
from gah.tui.screens.parts.names import is_human, pack_of, seat_label

ABOUT_BOTS = {
    "random": msg("Plays any legal move, by the full rules."),
    "easy": msg("A gentle computer player. It plays by the full rules, as you do."),
    "strong": msg("A computer player that plans its turns, by the full rules."),
    "master": msg("A slower computer player that looks ahead, and may take what you need."),
}
OTHER_BOT = msg("A computer player from a package that you have installed.")


class GameChoices:
    """Holds the draft, which is always a game that the rules allow."""

    def __init__(self, last: LastGame, kept: tuple[str, ...] = (), about_humans: str = "") -> None:
        self._about_humans = about_humans
        self.packs = available_packs()
        self.seed: int | None = None
        self._rivals = [seat for seat in valid_seats() if not is_human(seat)]
        self._become(recalled(last, kept))

    def _become(self, draft: Draft) -> None:
        self.draft = (
            recalled(draft, draft.kept) if draft.refusal() else draft
        )  # a mod may have been edited
        self.rules, self.players = self.draft.rules(), self.draft.players()

    def look_again(self) -> None:
        """Drop whatever has gone from the disk, or been broken there, in the meantime."""
        self._become(replace(self.draft))

    def _value(self, label: str, is_chosen: bool, about: str = "", **changes: Any) -> Value:
        draft = cache(partial(self.draft.but, **changes))
        refusal = cache(lambda: None if is_chosen else draft().refusal())
        return Value(label, lambda: self._become(draft()), is_chosen, about, refusal)

    def seat(self, index: int) -> str:
        """Who is in a seat, as it is asked for. Nobody is the empty text."""
        return next(iter(self.draft.seats[index:]), "")

    def seat_values(self, index: int) -> list[Value]:
        """Nobody, a human, each opponent and each bot."""
        now = self.seat(index)
        about = msg("Enter seats another human or a bot here.")
        values = [self._value(msg("Nobody"), not now, about, seats=self.draft.seated(index, ""))]
        for seat in (now if is_human(now) else HUMAN, *self._rivals):
            label, seats = seat_label(seat, self.packs), self.draft.seated(index, seat)
            values.append(self._value(label, seat == now, self._about(seat), seats=seats))
        return values

    def _about(self, seat: str) -> str:
        kind, _, level = seat.partition(":")
        if pack := pack_of(seat, self.packs):
            return pack.manifest.description
        return ABOUT_BOTS.get(level, OTHER_BOT) if kind == BOT else self._about_humans

    def name_seat(self, index: int, name: str) -> str | None:
        """Give a human a name, or say why not."""
        draft = self.draft.but(seats=self.draft.seated(index, f"{HUMAN}:{name}" if name else HUMAN))
        if not (reason := draft.refusal()):
            self._become(draft)
        return reason

    def pack_values(self, id: str) -> list[Value]:
        """Off and on."""
        is_on, others = id in self.rules.packs, tuple(p for p in self.draft.packs if p != id)
        off = self._value("", not is_on, packs=others)
        if id in with_kept(self.draft.kept, self.draft.seats, others):
            off = replace(off, refusal=lambda: msg("It is kept on. Settings can change that."))
        elif is_on and id not in self.draft.packs:
            off = replace(off, refusal=lambda: msg("Another pack that is on requires it."))
        return [off, self._value("", is_on, packs=(*others, id))]

    def option_values(self, key: str, option: Option) -> list[Value]:
        """Each choice of a pack's option."""
        chosen = self.draft.options
        now = chosen.get(key, self.rules.options.get(key, option).default)
        return [
            self._value(option.choice_name(choice), choice == now, options={**chosen, key: choice})
            for choice in option.choices
        ]

    def set_seed(self, text: str) -> str | None:
        """Take a typed seed, or say why not. Nothing means a random one."""
        is_number = text.isascii() and text.isdecimal() and len(text) <= len(str(MAX_SEED))
        if text and not (is_number and int(text) <= MAX_SEED):
            return msg("A seed is a whole number from 0 to {most}.", most=MAX_SEED)
        self.seed = int(text) if text else None
        return None
