"""The new-game screen. It asks the rules what is allowed, and shows their reasons."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.worker import Worker, WorkerState

from gah.engine.model.errors import GahError
from gah.engine.model.seating import MAX_SEATS
from gah.kit import signs
from gah.kit.lines import Rows
from gah.packs.loading.catalog import available_packs, clashes
from gah.packs.loading.kept import broken_among
from gah.packs.reading.pack import Pack
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.text import joined, msg
from gah.tui.dialogs.questions import AskName, Notice
from gah.tui.screens.new_game.choices import GameChoices
from gah.tui.screens.new_game.showcase import Exhibit, empty_street, gallery, learning_meter
from gah.tui.screens.parts.fields import ButtonField, Field, ListField, TickField, Value
from gah.tui.screens.parts.form import Form, choice_field, hand_over_field, notes, section
from gah.tui.screens.parts.names import is_human, is_module, pack_of
from gah.tui.screens.parts.page import BACK, TURN_PAGES, Page, Reader
from gah.tui.widgets.picture import Picture

LOWEST_STREET = 5
"""The modules' cards are shown only if they leave the street more rows than these."""
NOTE_ROWS = 3
"""The street leaves these to the notes, so that it stays as it is from field to field."""

SEATS = [
    joined([signs.SEATS[index], msg("Seat {number}", number=index + 1)], " ")
    for index in range(MAX_SEATS)
]
NAME, SEED = joined([" ", msg("Name")], " "), msg("Seed")
SHORT_LABELS = (*SEATS, NAME, SEED)


class ModuleField(TickField):
    """A tick with the meter of how much there is to learn. Pointing at it shows the module."""

    DEFAULT_CSS = "ModuleField > Picture { width: 3; height: 1; overflow: hidden; }"

    def __init__(self, exhibit: Exhibit, choices: GameChoices) -> None:
        id = exhibit.pack.id
        values = partial(choices.pack_values, id)
        super().__init__(exhibit.pack.manifest.name, values, when=lambda: id in available_packs())
        self.exhibit = exhibit

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Picture(lambda width, height: [learning_meter(self.exhibit.pack)])

    def on_enter(self) -> None:
        self.explain()


def _exhibits(packs: Sequence[Pack]) -> list[Exhibit]:
    """In the order to try them."""
    ordered = sorted(packs, key=lambda pack: (not pack.manifest.try_order, pack.manifest.try_order))
    return list(map(Exhibit, ordered, [None, *ordered]))


class NewGameScreen(Page):
    """The cursor starts on Start, so Enter alone begins the same kind of game as last time."""

    KEPT = ("_choices", "_opened_with")
    HEADING = msg("New game")
    START: ClassVar[str] = msg("Start the game")
    HUMANS: ClassVar[str] = msg("Someone at this keyboard.")
    IS_AT_ONE_KEYBOARD: ClassVar[bool] = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "start", msg("start")),
        Binding("question_mark", "rules", msg("rules")),
        Binding("b", "cards", msg("cards")),
        *TURN_PAGES,
        BACK,
    ]

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._choices = GameChoices(settings.last_game, settings.kept_mods, self.HUMANS)
        self._opened_with = self._choices.draft
        modules = [pack for pack in self._choices.packs.values() if is_module(pack)]
        self._modules = _exhibits([pack for pack in modules if pack.source == "bundled"])
        self._mods = _exhibits([pack for pack in modules if pack.source != "bundled"])
        self._exhibit: Exhibit | None = None
        self._begun: set[Exhibit] = set()
        self._told: Callable[[int], Rows] = lambda width: []

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            with Form():
                yield ButtonField("", self._start_values, id="start")
                yield from self._players()
                yield from self._packs()
                yield from self._setup()
            yield Reader()

    def _players(self) -> ComposeResult:
        yield section(msg("Players"))
        for index in range(MAX_SEATS):
            yield from self._seat(index)

    def _seat(self, index: int) -> ComposeResult:
        choices = self._choices
        yield ListField(
            SEATS[index],
            partial(choices.seat_values, index),
            when=lambda: index <= len(choices.draft.seats),
            among=SHORT_LABELS,
        )
        yield ButtonField(
            NAME,
            lambda: [Value(self._name_of(index), partial(self._ask_name, index))],
            msg("Enter types a name."),
            when=lambda: is_human(choices.seat(index)),
            among=SHORT_LABELS,
        )

    def _name_of(self, index: int) -> str:
        return next((seat.name for seat in self._choices.players[index:]), "")

    def _packs(self) -> ComposeResult:
        yield section(msg("Modules"), msg("in the order to try them"))
        yield from (ModuleField(exhibit, self._choices) for exhibit in self._modules)
        if self._mods:
            yield section(msg("Mods"))
            yield from (ModuleField(exhibit, self._choices) for exhibit in self._mods)

    def _setup(self) -> ComposeResult:
        choices = self._choices
        yield section(msg("Setup"))
        offered = {
            f"{pack.id}.{key}": option
            for pack in choices.packs.values()
            for key, option in pack.manifest.options.items()
        }
        for key, option in {**choices.rules.options, **offered}.items():
            values = partial(choices.option_values, key, option)
            yield choice_field(option.name, values, option.description, partial(self._offers, key))
        about = msg("The same seed gives the same cards and dice.")
        yield ButtonField(SEED, self._seed_values, about, among=SHORT_LABELS)
        if self.IS_AT_ONE_KEYBOARD:
            yield hand_over_field(self.app, lambda: sum(map(is_human, choices.draft.seats)) > 1)

    def _offers(self, option: str) -> bool:
        return option in self._choices.rules.options

    def _start_values(self) -> list[Value]:
        return [Value(self.START, self.action_start)]

    def _seed_values(self) -> list[Value]:
        seed = self._choices.seed
        return [Value(msg("random") if seed is None else str(seed), self._ask_seed)]

    def _ask_name(self, index: int) -> None:
        title = msg("Who is in seat {number}?", number=index + 1)
        typed = self._choices.seat(index).partition(":")[2]
        accept = partial(self._choices.name_seat, index)
        self.app.push_screen(AskName(title, value=typed, accept=accept))

    def _ask_seed(self) -> None:
        seed, accept = self._choices.seed, self._choices.set_seed
        text, typed = msg("A whole number, or nothing for a random game."), str(seed)
        self.app.push_screen(
            AskName(SEED, text, value="" if seed is None else typed, accept=accept)
        )

    def on_screen_resume(self) -> None:
        """A dialog may have changed the choices, and an editor the mods."""
        self._choices.look_again()
        self.query_one(Form).bring_up_to_date()
        self.query_one(Reader).repaint()

    def on_field_pointed(self, event: Field.Pointed) -> None:
        field, about = event.field, event.about
        if field.id == "start":
            about = self._about_the_game()
        if event.refusals and self._choices.draft.refusal():
            self.on_screen_resume()
        self._told = partial(notes, about, event.refusals)
        self._exhibit = exhibit = field.exhibit if isinstance(field, ModuleField) else None
        if exhibit and exhibit not in self._begun:
            self._begun.add(exhibit)
            self.run_worker(exhibit.prepare, thread=True)
        self._show()

    def on_worker_state_changed(self, event: Worker.StateChanged) -> None:
        if event.state is WorkerState.SUCCESS and self._exhibit:
            self._show()

    def _show(self) -> None:
        rules = self._exhibit.rules if self._exhibit else None
        self.query_one(Reader).show(self._draw, rules or self._choices.rules)

    def _about_the_game(self) -> list[str]:
        draft = self._choices.draft
        packs = filter(None, (pack_of(seat, self._choices.packs) for seat in draft.seats))
        manifests = (pack.manifest for pack in packs)
        return [
            *(msg("{pack}: {about}", pack=m.name, about=m.description) for m in manifests),
            *clashes(draft.packs_on, draft.seats),
            msg("Enter starts. The arrows or a click change anything."),
        ]

    def _draw(self, width: int, height: int) -> Rows:
        choices, said = self._choices, self._told(width)
        if exhibit := self._exhibit:
            is_on = exhibit.pack.id in choices.rules.packs
            return [*said, *exhibit.draw(width, height - len(said), is_on=is_on)]
        said = [*said, *([] for _ in range(NOTE_ROWS - len(said)))]
        modules = [[], *gallery(self._modules, choices.rules.packs, width)]
        modules = modules if height - len(modules) - NOTE_ROWS > LOWEST_STREET else []
        room = height - len(modules) - len(said)
        side = choices.draft.options.get("base.side", choices.rules.options["base.side"].default)
        return [
            *empty_street(choices.rules, choices.players, side, width, room),
            *said,
            *modules,
        ]

    def action_rules(self) -> None:
        """Read the rules of the module in view, or else of the game as it is chosen."""
        from gah.tui.screens.library.rules import RulesScreen

        packs = self._choices.rules.packs
        if self._exhibit and not self._exhibit.pack.manifest.help:
            text = msg("It has no rules of its own. The Mods screen lists all that it changes.")
            self.app.push_screen(Notice(self._exhibit.pack.manifest.name, text))
        else:
            self.app.push_screen(RulesScreen([self._exhibit.pack.id] if self._exhibit else packs))

    def action_cards(self) -> None:
        """Browse the cards of the packs that are ticked."""
        from gah.tui.screens.library.cards import CardBrowser

        self.app.push_screen(CardBrowser(self._choices.rules))

    def action_start(self) -> None:
        """Remember the choices, and go to the table."""
        if not self.is_active:
            return
        draft, seed = self._choices.draft, self._choices.seed
        try:
            session = Session.new(
                seats=draft.seats, packs=draft.packs_on, seed=seed, options=draft.options
            )
        except GahError as error:
            self.app.push_screen(Notice(msg("This game cannot be set up"), error.message))
        else:
            self.app.change_settings(last_game=draft.as_last_game())
            self.begin(session)
            self.app.announce(broken_among(draft.kept))

    def begin(self, session: Session) -> None:
        """Go on with the game that has been set up."""
        self.app.play(session)

    def action_back(self) -> None:
        """Leave, and remember the choices for the next visit."""
        if self._choices.draft != self._opened_with:
            self.app.change_settings(last_game=self._choices.draft.as_last_game())
        super().action_back()
