"""What a catalogue knows a message by, and how its translation is read.

A translation may go on with other forms of itself, each on a line that starts with `@` and a name:

    gelb                     {who} hat {guest} genommen
    @es gelbes               @who=you Du hast {guest} genommen

A slot asks for a form of its fact by name, as in `ein {colour:es} Zimmer`, and the fact passes the
wish on to its own slots. `{effects:^}` and `{guest:^den}` also ask for a capital. A form named
`slot=id` is used when the message in that slot has that id, and `slot=1` when it holds that number.
A line `@own` marks a name as the translators' own, and not that of a printed edition.
"""

from collections.abc import Iterable
from functools import lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import NamedTuple

NEXT_FORM = "\n@"
SIGNED = "+"
"""The only format that a slot can have: `{vp:+}`."""
CAPITAL = "^"
OWN_NAME = "own"
NARROW = "narrow"
"""The form that is asked for when words do not fit a card, or the bar of keys."""
UNIT, SHORT_UNIT = "unit", "short"
"""The forms in which a bare number says what it counts: `3 krones`, `3 kr`."""
STAND_INS = (NARROW, UNIT, SHORT_UNIT)
"""The forms that the source can give, in every language, as a message's facts of these names."""


class Template(NamedTuple):
    """A message's English, before its slots are filled."""

    one: str
    many: str = ""
    """The plural form, which the fact `n` chooses."""
    context: str = ""

    def english(self, n: int) -> str:
        """The text for a number."""
        return self.many if self.many and abs(n) != 1 else self.one

    def translation(self, catalogue: NullTranslations, n: int, forms: Iterable[str]) -> str:
        """The same from a catalogue, in the first of these forms that it has."""
        text = self._looked_up(catalogue, abs(n))
        if NEXT_FORM not in text or text == self.english(n):
            return text
        usual, *others = text.split(NEXT_FORM)
        named = {name: form for name, _, form in (other.partition(" ") for other in others)}
        return next((named[name] for name in forms if name in named), usual)

    def has_form(self, catalogue: NullTranslations, name: str) -> bool:
        """Whether a catalogue's translation has a line of that name."""
        text = self._looked_up(catalogue, 1)
        others = text.split(NEXT_FORM)[1:] if text != self.one else []
        return any(other.partition(" ")[0] == name for other in others)

    def _looked_up(self, catalogue: NullTranslations, n: int) -> str:
        if not self.one:
            return ""  # gettext would give the catalogue's header
        if self.many and self.context:
            return catalogue.npgettext(self.context, self.one, self.many, n)
        if self.many:
            return catalogue.ngettext(self.one, self.many, n)
        if self.context:
            return catalogue.pgettext(self.context, self.one)
        return catalogue.gettext(self.one)


class Slot(NamedTuple):
    """A slot, with the text before it. The text after the last one has a slot without a name."""

    before: str
    name: str
    form: str


@lru_cache(maxsize=4096)
def slots_in(text: str) -> tuple[Slot, ...]:
    """A catalogue is data: a slot is only ever a fact's name. Broken braces give nothing."""
    try:
        fields = list(Formatter().parse(text))
    except ValueError:
        return ()
    return tuple(Slot(before, name or "", form or "") for before, name, form, _ in fields)
