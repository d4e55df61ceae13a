"""The Automa's events."""

from gah.plugin import Event, Fact, Ruleset, Topic, msg
from gah_automa.card import AutomaCard

_CARD = {"card": Fact(AutomaCard.kind)}
_CREDIT = msg("the Automa's rules are Mauro Gibertoni's; its 20 card faces are our own design")


def _icons(rules: Ruleset, event: Event) -> str:
    return rules.all(AutomaCard)[event.facts["card"]].top_half(rules)


def _tell_card(rules: Ruleset, event: Event) -> str:
    return msg("{who} drew a card ({icons})", icons=_icons(rules, event))


def _tell_discard(rules: Ruleset, event: Event) -> str:
    return msg("{who} discarded a card that did not fit ({icons})", icons=_icons(rules, event))


EVENTS = (
    Topic("automa_credit", story=_CREDIT),
    Topic("automa_card", facts=_CARD, story=_tell_card),
    Topic("automa_discard", facts=_CARD, story=_tell_discard),
)
