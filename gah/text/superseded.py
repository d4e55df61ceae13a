"""How release 1.0.0 made words: by gluing English, which no catalogue can translate.

It is here for the plugins of that release, which give plain strings. The command line and the
messages for modders are only ever English, and so may use `counted`. For all else see `message`.
"""

import re
from collections.abc import Mapping
from typing import Any

from gah.text.message import sentence

_THIRD_PERSON = {"s": "s", "es": "es", "ies": "ies"}
_SUBJECTS = {
    "you": {"you": "you", "s": "", "es": "", "ies": "y"},
    "others": {"you": "another player", **_THIRD_PERSON},
    "anyone": {"you": "any player", **_THIRD_PERSON},
}


def counted(amount: int, one: str, many: str = "") -> str:
    """`1 room`, `2 rooms`."""
    return f"{amount} {one if abs(amount) == 1 else many or one + 's'}"


def needs_krones(cost: int, held: int) -> str:
    """Why something is too dear."""
    return f"needs {counted(cost, 'krone')}, you have {held}"


def subject_slots(who: str) -> Mapping[str, str]:
    """What fills `{you} take{s}`."""
    return _SUBJECTS[who]


def ending_slots(n: int) -> Mapping[str, str]:
    """What fills `table{s}`."""
    return {"s": "" if n == 1 else "s"}


def glued_phrase(phrase: str, slots: Mapping[str, str], filters: Mapping[str, str]) -> str:
    """A topic's phrase. The filters that it has no slot for follow it."""
    unplaced = [words for name, words in filters.items() if f"{{{name}}}" not in phrase]
    return _tidy(" ".join([phrase.format_map({**slots, **filters}), *unplaced]))


def glued_story(story: str, slots: Mapping[str, Any]) -> str:
    """An event's log line."""
    text = _tidy(story.format_map(slots))
    return text if story.startswith("{who}") else sentence(text)


def read_prompt(prompt: str, source: str) -> tuple[str, bool]:
    """A choice's prompt without its full stop, and whether it names its source."""
    return prompt.rstrip("."), source in prompt


def read_choices(problem: str) -> tuple[str, list[str]]:
    """A plugin's fault that ends in `one of: a, b`, cut into its start and its choices."""
    if found := re.search(r"(?:one of|by): (.*)$", problem):
        return problem[: found.start(1)], found[1].split(", ")
    return problem, []


def _tidy(text: str) -> str:
    """Close the gaps that empty slots leave."""
    return re.sub(r" ([,:;.])", r"\1", " ".join(text.split()))
