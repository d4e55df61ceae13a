"""The comments that tell a translator what a message is for."""

from __future__ import annotations

from gah.text.template import Template

PREFACE = """\
The words of Grand Austria Hotel, to translate. What is left empty or fuzzy stays English.

Keep each {slot} as it is spelt, and put it where your language wants it. A translation can go on
with other forms of itself, for case, gender and person, each on a line that starts with @:

    msgstr "gelb\\n@es gelbes"          another message then writes "ein {colour:es} Zimmer"
    msgstr "{who} passt\\n@who=you Du passt"

A discount on a room or on Staff is a bare number. {discount:unit} adds the money, and
{discount:short} its abbreviation.

`gah mods check` finds what is wrong. docs/mods/translating.md tells the rest.
"""
_AREAS = {
    "gah/engine/vocabulary/topics/": "A line of the log, or a part of a card's text.",
    "gah/engine/vocabulary/": "A part of a card's text, or a question, move or refusal.",
    "gah/engine/challenges/": "A part of a challenge's goal or briefing.",
    "gah/engine/": "A question, move or refusal of the rules.",
    "gah/kit/": "On a card or a board, where room is short.",
    "gah/tui/table/panels/": "On the table, where room is short.",
    "gah/tui/table/": "At the table.",
    "gah/tui/": "On a screen or in a dialog.",
    "gah/session/": "What a choice would bring, the news, or a notice.",
    "gah/bots/": "A hint, or a game's review.",
    "gah/storage/": "About a save, the settings or the records.",
}
_FIELDS = {
    "symbol": "One letter, which no other of its kind has.",
    "short": "For narrow places: keep it as short as the English.",
    "amount": "It follows a number.",
    "plural": "Several, with no number.",
    "keywords": "What a player may type to find this page, with commas between.",
}


def about_source(place: str, owner: str, facts: dict[str, str]) -> str:
    """For a message in code: where it shows, what makes it, and what fills its slots."""
    area = next((text for folder, text in _AREAS.items() if place.startswith(folder)), "")
    slots = (f"{{{name}}} is {value}" for name, value in facts.items() if value != name)
    filling = ", ".join(slots)
    return " ".join(filter(None, [area, owner and f"From {owner}", filling and f"Here {filling}."]))


def about_field(english: Template, heading: str) -> str:
    """For a pack's text: the entry that has it, and any rule for its field."""
    rule = _FIELDS.get(english.context.partition(" of ")[0].rpartition(" ")[2], "")
    return " ".join(filter(None, [heading and f"From [{heading}].", rule]))
