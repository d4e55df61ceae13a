"""The new-game screen. It asks the rules what is allowed, and shows their reasons."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from gah.engine.model.errors import GahError
from gah.engine.model.seating import BOT, HUMAN, MAX_SEATS, MAX_SEED, MIN_SEATS, make_setup
from gah.packs.loading.catalog import available_packs, clashes, rules_for, valid_seats, why_not
from gah.session import Session, first_seats
from gah.storage.profile.settings import LastGame, Settings
from gah.text import sentence
from gah.tui.dialogs.questions import AskName, Notice
from gah.tui.screens.cards import CardBrowser
from gah.tui.screens.form import Field, Form, Value
from gah.tui.screens.names import is_module, pack_of, seat_label
from gah.tui.screens.settings import hand_over_field

ABOUT_BOTS = {
    "random": "Plays any legal move, by the full rules.",
    "easy": "A gentle computer player. It plays by the full rules, as you do.",
    "strong": "A computer player that plans its turns, by the full rules.",
}


@dataclass(frozen=True)
class Draft:
    """The choices so far."""

    seats: tuple[str, ...]
    packs: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)

    def but(self, **changes: Any) -> Draft:
        """With some changes, and without the options of packs that these switch off."""
        draft = replace(self, **changes)
        try:
            offered = rules_for(draft.packs, draft.seats).options
        except GahError:
            return draft
        return replace(draft, options={k: v for k, v in draft.options.items() if k in offered})

    def refusal(self) -> str | None:
        """Why this is not a game."""
        return why_not(self.seats, self.packs, self.options)


def recalled(last: LastGame | Draft) -> Draft:
    """As much of the last choice as still makes a game: a mod may have gone since."""
    drafts = (Draft(seats) for seats in (last.seats, first_seats()))
    draft = next((draft for draft in drafts if not draft.refusal()), Draft((HUMAN, HUMAN)))
    for pack in last.packs:
        if not (wider := draft.but(packs=(*draft.packs, pack))).refusal():
            draft = wider
    for key, value in last.options.items():
        if not (wider := draft.but(options={**draft.options, key: value})).refusal():
            draft = wider
    return draft


class NewGameScreen(Form):
    """The cursor starts on Start, so Enter alone begins the same kind of game as last time."""

    HEADING = "New game"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "start", "start"),
        Binding("b", "cards", "browse the cards"),
    ]

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._packs = available_packs()
        self._draft = recalled(settings.last_game)
        self._seed: int | None = None

    def fields(self) -> list[Field]:
        self._packs = available_packs()
        if self._draft.refusal():  # a mod was edited while this screen was open
            self._draft = recalled(self._draft)
        return [self._start(), *self._seats(), *self._ticks(), *self._options(), *self._table()]

    def _value(self, label: str, is_chosen: bool, about: str = "", **changes: Any) -> Value:
        """A value that changes the draft."""
        draft = cache(partial(self._draft.but, **changes))
        choose = lambda: setattr(self, "_draft", draft())  # noqa: E731
        return Value(label, choose, is_chosen, about, cache(lambda: draft().refusal()))

    def _start(self) -> Field:
        draft = self._draft
        names = [
            seat.removeprefix(f"{HUMAN}:")
            if seat.startswith(f"{HUMAN}:")
            else seat_label(seat, self._packs)
            for seat in draft.seats
        ]
        opponents = [pack for seat in draft.seats if (pack := pack_of(seat, self._packs))]
        about = [f"{pack.manifest.name}: {pack.manifest.description}" for pack in opponents]
        about += clashes(draft.packs, draft.seats)
        about.append("Enter starts. The arrows or a click change anything below.")
        return Field(
            "", "Start the game", "\n".join(about), [Value(" v ".join(names), self.action_start)]
        )

    def _seats(self) -> Iterator[Field]:
        seats, draft = self._draft.seats, self._draft
        setup = make_setup(rules_for(draft.packs, seats), seats, draft.options)
        for index in range(min(len(seats) + 1, MAX_SEATS)):
            yield Field("Players", f"Seat {index + 1}", "", list(self._seat_values(index)))
            kind, _, name = seats[index].partition(":") if index < len(seats) else ("", "", "")
            if kind == HUMAN:
                ask = Value(setup.seats[index].name, partial(self._ask_name, index, name))
                yield Field("Players", f"Seat {index + 1}'s name", "Enter types a name.", [ask])

    def _seat_values(self, index: int) -> Iterator[Value]:
        seats = self._draft.seats
        before, now, after = seats[:index], "".join(seats[index : index + 1]), seats[index + 1 :]
        if len(before + after) >= MIN_SEATS:
            about = "Enter seats another human or a bot here."
            yield self._value("Nobody", not now, about, seats=before + after)
        human = now if now.partition(":")[0] == HUMAN else HUMAN
        others = [seat for seat in valid_seats() if seat.partition(":")[0] != HUMAN]
        for seat in (human, *others):
            kind, _, level = seat.partition(":")
            about = ABOUT_BOTS.get(level, "") if kind == BOT else "Someone at this keyboard."
            if pack := pack_of(seat, self._packs):
                about = pack.manifest.description
            label = seat_label(seat, self._packs)
            yield self._value(label, seat == now, about, seats=(*before, seat, *after))

    def _ask_name(self, index: int, name: str) -> None:
        def accept(name: str) -> str | None:
            seats = list(self._draft.seats)
            seats[index] = f"{HUMAN}:{name}" if name else HUMAN
            draft = self._draft.but(seats=tuple(seats))
            if not (reason := draft.refusal()):
                self._draft = draft
            return reason

        self.app.push_screen(AskName(f"Who is in seat {index + 1}?", value=name, accept=accept))

    def _ticks(self) -> Iterator[Field]:
        chosen = self._draft.packs
        in_play = rules_for(chosen, self._draft.seats).packs
        for pack in sorted(self._packs.values(), key=lambda pack: pack.source != "bundled"):
            manifest = pack.manifest
            if not is_module(pack):
                continue
            others = tuple(id for id in chosen if id != manifest.id)
            packs = others if manifest.id in chosen else (*others, manifest.id)
            value = self._value(
                self._line(manifest.description), manifest.id in in_play, packs=packs
            )
            if manifest.id in in_play and manifest.id not in chosen:
                value = replace(value, refusal=lambda: "Another pack that is on requires it.")
            section = "Modules" if pack.source == "bundled" else "Mods"
            yield Field(section, manifest.name, manifest.description, [value], is_tick=True)

    def _line(self, description: str) -> str:
        """Without a lead-in such as `An expansion: `, if several packs have it: room is short."""
        lead, colon, rest = description.partition(": ")
        alike = (
            pack.manifest.description.startswith(lead + colon) for pack in self._packs.values()
        )
        return sentence(rest) if rest and sum(alike) > 1 else description

    def _options(self) -> Iterator[Field]:
        draft = self._draft
        for key, option in rules_for(draft.packs, draft.seats).options.items():
            now = draft.options.get(key, option.default)
            values = [
                self._value(choice, choice == now, options={**draft.options, key: choice})
                for choice in option.choices
            ]
            yield Field("Setup", option.name, option.description, values)

    def _table(self) -> Iterator[Field]:
        seed = Value("random" if self._seed is None else str(self._seed), self._ask_seed)
        yield Field("Setup", "Seed", "The same seed gives the same cards and dice.", [seed])
        if sum(seat.partition(":")[0] == HUMAN for seat in self._draft.seats) > 1:
            yield hand_over_field(self.app, "Setup")

    def _ask_seed(self) -> None:
        def accept(text: str) -> str | None:
            is_number = text.isascii() and text.isdecimal() and len(text) <= len(str(MAX_SEED))
            if text and not (is_number and int(text) <= MAX_SEED):
                return f"A seed is a whole number from 0 to {MAX_SEED}."
            self._seed = int(text) if text else None
            return None

        now = "" if self._seed is None else str(self._seed)
        text = "A whole number, or nothing for a random game."
        self.app.push_screen(AskName("Seed", text, value=now, accept=accept))

    def action_cards(self) -> None:
        """Browse the cards of the packs that are ticked."""
        self.app.push_screen(CardBrowser(rules_for(self._draft.packs, self._draft.seats)))

    def action_start(self) -> None:
        """Remember the choices, and go to the table."""
        seats, packs, options = self._draft.seats, self._draft.packs, self._draft.options
        try:
            session = Session.new(seats=seats, packs=packs, seed=self._seed, options=options)
        except GahError as error:
            self.app.push_screen(Notice("This game cannot be set up", str(error)))
        else:
            self.app.change_settings(last_game=LastGame(seats, packs, dict(options)))
            self.app.play(session)
