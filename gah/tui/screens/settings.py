"""The settings screen. A change shows at once and is remembered."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from gah.kit.cards import guest_card
from gah.kit.counters import die_face
from gah.kit.lines import Rows, beside
from gah.packs.languages.codes import VARIABLE, code_of
from gah.packs.loading.catalog import available_packs, rules_for
from gah.storage.profile.settings import SPEEDS, settings_path
from gah.text import joined, msg, sentence, term
from gah.tui.dialogs.questions import AskName
from gah.tui.keymap import changeable, checked_keymap
from gah.tui.look.languages import language_choices
from gah.tui.screens.parts.fields import ButtonField, Field, TickField, Value
from gah.tui.screens.parts.form import (
    Form,
    choice_field,
    hand_over_field,
    notes,
    section,
    setting_values,
    switch_field,
)
from gah.tui.screens.parts.names import is_module
from gah.tui.screens.parts.page import BACK, Page, Reader, heading
from gah.tui.screens.parts.street import Plot, street
from gah.tui.widgets.footer import key_label

NOTE_ROWS = 5
CARD_WIDTH, CARD_HEIGHT, DIE_WIDTH = 17, 6, 7
STATES = ("occupied", "occupied", "vacant", "occupied", "vacant", "occupied", "occupied", "vacant")

SPEED_NAMES = (
    term("speed", "slow"),
    term("speed", "normal"),
    term("speed", "fast"),
    term("speed", "instant"),
)


class SettingsScreen(Page):
    """Looks, pace and keys, beside some pieces that show the looks."""

    HEADING = msg("Settings")
    DEFAULT_CSS = """
    SettingsScreen {
        .key > .name { width: 1fr; }
        .key > Button.-style-default { width: 13; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def compose_body(self) -> ComposeResult:
        app = self.app
        with Horizontal():
            with Form():
                yield section(msg("Looks"))
                themes = [(theme.name, id) for id, theme in app.themes.items()]
                about = msg("In every theme, letters and marks say all that the colours do.")
                yield choice_field(
                    msg("Theme"), partial(setting_values, app, "theme", themes), about
                )
                yield self._language_field()
                about = msg(
                    "Plain characters only, for terminals and fonts that lack box characters."
                )
                yield switch_field(app, "ascii", msg("ASCII mode"), about)
                about = msg(
                    "In a Chinese, Japanese or Korean locale and on the Linux console, leave out"
                    " the characters that may be drawn wrongly there."
                )
                yield switch_field(app, "safe_characters", msg("Safe characters"), about)
                yield section(msg("Play"))
                speeds = list(zip(SPEED_NAMES, SPEEDS, strict=True))
                values = partial(setting_values, app, "speed", speeds)
                about = msg("How fast an opponent's turn is told. Any key skips the telling.")
                yield choice_field(msg("Opponents' speed"), values, about)
                yield hand_over_field(app)
                about = msg("Every challenge can be chosen, without the stars that open it.")
                yield switch_field(app, "all_challenges_open", msg("Open all challenges"), about)
                yield from self._kept_mods()
                yield section(msg("Keys"))
                yield from map(self._key_field, changeable(app.BINDINGS).values())
            yield Reader(rules=rules_for(()))

    def _language_field(self) -> Field:
        about = msg("A mod can bring any other. The German was translated by a language model.")
        if code_of(self.app.environ.get(VARIABLE, "")):
            wins = msg("While {variable} is set, it decides at each start.", variable=VARIABLE)
            about = joined([about, wins], " ")
        choices = language_choices()

        def values() -> list[Value]:
            now, change = self.app.language.chosen, self.app.change_settings
            return [
                Value(name, partial(change, language=c), c == now) for c, name in choices.items()
            ]

        return choice_field(msg("Language"), values, about)

    def _kept_mods(self) -> ComposeResult:
        packs = available_packs().values()
        mods = [pack for pack in packs if pack.source != "bundled" and is_module(pack)]
        if mods:
            yield section(msg("Mods kept on"))
        about = msg("It is then on in every new game that it fits, but not in challenges.")
        for mod in mods:
            yield TickField(mod.manifest.name, partial(self._kept_values, mod.id), about)

    def _kept_values(self, id: str) -> list[Value]:
        now = id in self.app.settings.kept_mods
        return [
            Value("", partial(self.app.keep_mod, id, is_kept=is_kept), is_kept == now)
            for is_kept in (False, True)
        ]

    def _key_field(self, binding: Binding) -> Field:
        id = binding.id or ""
        label = sentence(binding.description or id)
        about = msg('Enter changes it. Under [keys] in {path} it is "{id}".')

        def values() -> list[Value]:
            keys = self.app.keymap_in_force.get(id, binding.key)
            shown = joined(key_label(key) for key in keys.split(","))
            return [Value(shown, partial(self._ask_key, id, label, keys))]

        return ButtonField(
            label, values, about.fill(path=str(settings_path()), id=id), classes="key"
        )

    def _ask_key(self, id: str, label: str, now: str) -> None:
        def accept(keys: str) -> str | None:
            wanted = {other: key for other, key in self.app.keymap_in_force.items() if other != id}
            keymap, faults = checked_keymap(
                wanted | ({id: keys} if keys else {}), self.app.BINDINGS
            )
            if faults:
                return faults[0]
            self.app.change_settings(keys=keymap)
            return None

        text = msg("Type a key's name, such as j, f2 or ctrl+j, or nothing for the usual key.")
        then = self.query_one(Form).bring_up_to_date
        self.app.push_screen(AskName(label, text, value=now, accept=accept, then=then))

    def on_field_pointed(self, event: Field.Pointed) -> None:
        self.query_one(Reader).show(partial(_draw, event))


def _draw(pointed: Field.Pointed, width: int, height: int) -> Rows:
    rules, rows = rules_for(()), notes(pointed.about, pointed.refusals, width)
    rows += [[] for _ in range(max(1, NOTE_ROWS - len(rows)))]
    by_colour = {guest.colour: guest for guest in rules.guests.values()}
    guests = list(by_colour.values())[: max(1, (width - DIE_WIDTH) // (CARD_WIDTH + 1))]
    cards = (guest_card(rules, guest, CARD_WIDTH, CARD_HEIGHT) for guest in guests)
    rows += [heading(msg("How it looks")), *beside(*cards, die_face(5, DIE_WIDTH)), []]
    hotel = next(iter(rules.hotels))
    plot = Plot(msg("Your hotel"), hotel, dict(zip(rules.rooms(hotel), STATES, strict=False)))
    return [*rows, *street(rules, [plot], width, height - len(rows))]
