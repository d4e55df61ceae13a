"""What the event `missed` says of an effect that was lost."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from gah.engine.model.events import Facts
from gah.engine.model.pieces import Effect
from gah.engine.vocabulary.plugin_words import worded
from gah.frozen import Frozen
from gah.text import Message, msg

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset


class EffectWords(Message):
    """An effect's card text. It answers for its words as the effect itself would."""

    def describe(self, rules: Ruleset) -> str:
        """The same text."""
        return self

    brief = describe


def missed_facts(effect: Effect, rules: Ruleset) -> Facts:
    """Its words, and the name that packs know it by, if they can name it."""
    try:
        return _remembered(effect, rules)
    except TypeError:  # it holds a mapping, or a plugin made it unhashable
        return _facts(effect, rules)


def as_fact(card_text: str) -> EffectWords:
    """Card text as an event's fact of the kind `effect`."""
    text = msg("{effect}", effect=card_text)
    words = EffectWords(text)
    vars(words).update(vars(text))
    return words


def _facts(effect: Effect, rules: Ruleset) -> Facts:
    text = worded(lambda: effect.describe(rules), type(effect).__name__)
    return Frozen(effect=as_fact(text), id=rules.effect_name(effect))


_remembered = lru_cache(maxsize=1024)(_facts)
