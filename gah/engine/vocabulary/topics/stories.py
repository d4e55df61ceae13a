"""The log lines that depend on what happened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gah.engine.model.events import Event
from gah.text import joined, msg, plural

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset


def roll(rules: Ruleset, event: Event) -> str:
    """The faces that were rolled."""
    return msg("dice rolled: {faces}", faces=joined(map(str, event.facts["faces"]), " "))


def dustbin(rules: Ruleset, event: Event) -> str:
    """A die that leaves the round."""
    if event.facts["marked"]:
        return msg("a {marked} die went to the dustbin")
    return msg("a die went to the dustbin")


def die(rules: Ruleset, event: Event) -> str:
    """A die, with the action that it was taken for."""
    facts = event.facts
    if not facts["action"]:
        story = msg("{who} took {taken}")
    elif facts["action"] == facts["die"] and facts["boost"]:
        story = msg("{who} took {taken}, boosted to strength {strength}")
    elif facts["action"] == facts["die"]:
        story = msg("{who} took {taken}, at strength {strength}")
    elif facts["boost"]:
        story = msg("{who} took {taken} as action {action}, boosted to strength {strength}")
    else:
        story = msg("{who} took {taken} as action {action}, at strength {strength}")
    if not facts["marked"]:
        return story.fill(taken=msg("a {die}", die=facts["die"]))
    marked = rules.entries("die")[facts["marked"]].name
    return story.fill(taken=msg("a {marked} {die}", marked=marked, die=facts["die"]))


def gain(rules: Ruleset, event: Event) -> str:
    """A gain, with its source and what a limit took of it."""
    goods, wasted = event.facts["goods"], event.facts["wasted"]
    if event.source.name:
        if not goods:
            return msg("{who} lost {wasted} to the limit ({source})")
        if wasted:
            return msg("{who} gained {goods} ({source}), and lost {wasted} to the limit")
        return msg("{who} gained {goods} ({source})")
    if not goods:
        return msg("{who} lost {wasted} to the limit")
    if wasted:
        return msg("{who} gained {goods}, and lost {wasted} to the limit")
    return msg("{who} gained {goods}")


def lose(rules: Ruleset, event: Event) -> str:
    """A loss, with its source."""
    return msg("{who} lost {goods} ({source})") if event.source.name else msg("{who} lost {goods}")


def missed(rules: Ruleset, event: Event) -> str:
    """A benefit that could not be taken, with its source."""
    if event.source.name:
        return msg("{who} could not {effect} ({source})")
    return msg("{who} could not {effect}")


def accommodate(rules: Ruleset, event: Event) -> str:
    """A guest who leaves by a plugin's way is told of by that plugin."""
    if not event.facts["floor"] and not rules.guests[event.facts["guest"]].rooms:
        return msg("{who} saw {guest} off")
    return msg("{who} checked in {guest}") if event.facts["floor"] else ""


def draw(rules: Ruleset, event: Event) -> str:
    """Staff cards that were drawn."""
    cards = event.facts["cards"]
    return plural("{who} drew {n} Staff card", "{who} drew {n} Staff cards", cards)


def look(rules: Ruleset, event: Event) -> str:
    """Staff cards that were looked at."""
    cards = event.facts["cards"]
    return plural("{who} looked at {n} Staff card", "{who} looked at {n} Staff cards", cards)


def clear_cafe(rules: Ruleset, event: Event) -> str:
    """The items that were taken off a café's guests."""
    if event.facts.get("kept"):
        return msg("{who} lost the items on the café's guests, except {kept}")
    return msg("{who} lost the items on the café's guests")


def keep(rules: Ruleset, event: Event) -> str:
    """Staff cards that were kept in the draft."""
    cards = event.facts["cards"]
    return plural("{who} kept {n} Staff card", "{who} kept {n} Staff cards", cards)


def bottom(rules: Ruleset, event: Event) -> str:
    """Staff cards that went under the deck."""
    return plural(
        "{who} put {n} Staff card under the deck",
        "{who} put {n} Staff cards under the deck",
        event.facts["cards"],
    )
