"""Pieces that are drawn once."""

from contextvars import copy_context
from gettext import NullTranslations

from gah.kit import memory
from gah.kit.lines import Cell, words
from gah.kit.memory import remembered
from gah.text import msg
from gah.text.catalogue import speaking
from gah.text.spelling import spell_with

GREETING = msg("Grüß Gott")


class Shouting(NullTranslations):
    def gettext(self, text):
        return text.upper()


def counted():
    calls = []

    @remembered
    def draw(*things, **more):
        calls.append(things)
        return [words(GREETING)]

    return draw, calls


def test_equal_values_are_drawn_once_and_other_things_by_identity():
    draw, calls = counted()
    card = object()

    for _ in range(2):
        draw(card, [1, "a"], {"wine": 2}, cell=Cell("x"))
    assert len(calls) == 1

    draw(object(), [1, "a"], {"wine": 2}, cell=Cell("x"))
    draw(card, [1, "a"], {"wine": 1}, cell=Cell("x"))
    draw(card, [1, "a"], {"wine": 2}, cell=Cell("x", "bold"))
    assert len(calls) == 4


def test_changing_the_rows_does_not_change_the_next_ones():
    draw, _ = counted()

    draw()[0].append(Cell("!"))
    draw().append([])

    assert draw() == [[Cell("Grüß Gott")]]


def test_each_language_and_spelling_has_its_own():
    draw, _ = counted()

    def respelt():
        spell_with(lambda: str.casefold)
        return draw()

    assert draw() == [[Cell("Grüß Gott")]]
    with speaking(Shouting()):
        assert draw() == [[Cell("GRÜSS GOTT")]]
    assert copy_context().run(respelt) == [[Cell("grüss gott")]]


def test_the_longest_unused_are_forgotten(monkeypatch):
    monkeypatch.setattr(memory, "KEPT", 4)  # two of these drawings
    draw, calls = counted()

    for number in (1, 2, 1, 3, 1, 2):
        draw(number)

    assert calls == [(1,), (2,), (3,), (2,)]
