"""What a choice would do, in a line, before it is made."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gah.engine.model.moves import DONE, END, PASS, Move
from gah.engine.runtime.ruleset import Ruleset
from gah.session import Note, OpenQuestion, Question
from gah.tui.paint import Line, Run, joined

PLAIN_NOTES = ("missed", "room", "waiting")


def outcome(rules: Ruleset, goods: Mapping[str, int], notes: Sequence[Note]) -> list[Line]:
    """Gains and losses, and what they complete."""
    words = {what: rules.describe_goods({what: abs(n)}, brief=True) for what, n in goods.items()}
    changes = [Run(f"+{words[w]}", w) if n > 0 else Run(f"-{words[w]}") for w, n in goods.items()]
    news = [Run(n.text, n.tone if n.id in PLAIN_NOTES else f"{n.tone} bold") for n in notes]
    return [[run] for run in changes + news]


def in_short(asked: Sequence[Question], *, with_sources: bool = True) -> str:
    """What several questions ask for, with each source named once."""
    texts, last = [], None
    for ask in asked:
        is_known = ask.source.name == last or ask.source.id == "setup" or not with_sources
        texts.append(f"{ask.wanted}." if is_known else ask.prompt)
        last = ask.source.name
    return " ".join(texts)


def consequence(question: OpenQuestion, move: Move, *, looks_ahead: bool = True) -> Line:
    """A legal move in words, with what it brings."""
    found = question.consequence(move)
    if move in (END, PASS, DONE):
        return [Run(found.remark)]
    parts = outcome(question.table.rules, found.unsaid, found.notes)
    brings = [Run(" → ", "muted"), *joined(parts, ", ")] if parts else []
    line = [Run(found.label, "bold"), *brings, Run(". ")]
    if looks_ahead and found.remark:
        line.append(Run(found.remark))
    elif looks_ahead and found.next:
        line.append(Run(f"Then: {in_short(found.next, with_sources=False)}", "muted"))
    return line
