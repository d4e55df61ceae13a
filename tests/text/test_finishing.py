"""Escapes and full stops are made in the language that is said."""

from gettext import NullTranslations

import pytest

from gah.text import msg, say, speaking
from gah.text.finishing import closed, escaped
from gah.text.quoting import grouped, suggestion

GERMAN = {
    "Cannot read {path}": "{path} ist nicht lesbar",
    "did you mean {word}?": "gemeint ist wohl {word}",
    "{thousands},{units}": "{thousands}.{units}",
}


class _German(NullTranslations):
    def gettext(self, message):
        return GERMAN[message]

    def pgettext(self, context, message):
        return GERMAN[message]


@pytest.mark.parametrize(
    ("message", "english", "german"),
    [
        (
            escaped(msg("Cannot read {path}", path="a\x1b[2J\u202e")),
            r"Cannot read a\x1b[2J\u202e",
            r"a\x1b[2J\u202e ist nicht lesbar",
        ),
        (
            closed(msg("Cannot read {path}")).fill(path="a."),
            "Cannot read a.",
            "a. ist nicht lesbar.",
        ),
        (closed(suggestion("cak", ["cake"])), "did you mean 'cake'?", "gemeint ist wohl 'cake'."),
        (closed(escaped("plain\n")), r"plain\n.", r"plain\n."),
        (grouped(4_000_050), "4,000,050", "4.000.050"),
        (grouped(999), "999", "999"),
    ],
)
def test_a_last_touch_keeps_the_message(message, english, german):
    assert message == english
    with speaking(_German()):
        assert say(message) == german
