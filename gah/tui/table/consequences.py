"""What a choice would do, in a line, before it is made."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from gah.engine.back_doors import known_state, position_of, questions
from gah.engine.game import View
from gah.engine.model.events import Event
from gah.engine.model.moves import DONE, END, PASS, Move
from gah.engine.views.questions import Question
from gah.engine.views.view_records import forecast_emperor
from gah.text.superseded import counted
from gah.tui import paint
from gah.tui.paint import Line, Run, joined
from gah.tui.panels.log import is_scoring
from gah.tui.panels.scene import Tableau
from gah.tui.table.handout import Handout
from gah.tui.table.inspection import group_bonus

NOT_MY_MOVE = ("turn", "round_start", "bonus", "penalty")
EXPLAINED = {
    END: "Nothing is left unused.",
    PASS: "Pass: wait until the others are done, then one die goes and the rest are rolled again.",
    DONE: "Go on without it. What you decline is lost.",
}


def outcome(tableau: Tableau, events: Sequence[Event], after: View | None) -> list[Line]:
    """The gains and losses among a preview's events, and what they complete."""
    rules, me = tableau.rules, tableau.me
    net: Counter[str] = Counter()
    news: list[Line] = []
    caused = takewhile(lambda e: e.kind not in NOT_MY_MOVE and not is_scoring(rules, e), events)
    for event in (event for event in caused if event.seat == me.seat):
        if event.kind == "gain":
            net.update(event.facts["goods"])
            if wasted := event.facts["wasted"]:
                news.append([Run(f"{rules.describe_goods(wasted)} lost to the limit", "bad bold")])
        elif event.kind in ("pay", "lose"):
            net.subtract(event.facts["goods"])
        elif event.kind == "complete":
            news.append([Run(f"completes {rules.guests[event.facts['guest']].name}", "good bold")])
        elif event.kind == "missed" and (text := event.facts["effect"].describe(rules)):
            news.append([Run(f"you cannot {text} now", "bad")])
        elif event.kind == "group":
            bonus = group_bonus(tableau, event.facts["colour"], event.facts["size"])
            news.append([Run(f"with {bonus} for the full group", "good bold")])
    changes = [
        [Run("-+"[n > 0] + rules.describe_goods({what: abs(n)}, brief=True), what if n > 0 else "")]
        for what, n in net.items()
        if n
    ]
    return changes + news + _emperor(tableau, after)


def _emperor(tableau: Tableau, after: View | None) -> list[Line]:
    now, then = forecast_emperor(tableau.position), after and forecast_emperor(position_of(after))
    if not now or not then or now.round != then.round or now.outcome == then.outcome:
        return []
    if then.lands_on < now.lands_on:
        text = "risks the Emperor's penalty" if not then.lands_on else "loses the Emperor's bonus"
        return [[Run(text, "bad bold")]]
    verb = (
        "reaches the Emperor's bonus" if then.outcome == "bonus" else "avoids the Emperor's penalty"
    )
    return [[Run(verb, "good bold")]]


def _next(tableau: Tableau, move: Move, after: View | None) -> Line:
    """The question that the move leads to."""
    if not after or not known_state(after).stack or not after.legal_moves:
        return []
    if (asked := questions(after)) == questions(tableau.view) or move.verb in ("prepare", "bottom"):
        return []
    hires = sum(move.verb == "hire" for move in after.legal_moves)
    if hires and move.verb in ("die", "action") and not tableau.me.looking:
        return [Run(f"You can afford {hires} of your {counted(tableau.me.hand_size, 'card')}.")]
    # An action's own question only repeats its name, and handing out goes without saying.
    asked = [q for q in asked if q.moves[0].verb != "give" and not q.prompt.startswith("Action ")]
    return [Run(f"Then: {in_short(asked, with_sources=False)}", "muted")] if asked else []


def in_short(asked: Sequence[Question], *, with_sources: bool = True) -> str:
    """What several questions ask for, with each source named once."""
    texts, last = [], "Setup"
    for question in asked:
        source, _, text = question.prompt.partition(": ")
        is_known = bool(text) and (source == last or not with_sources)
        texts.append(text if is_known else question.prompt)
        last = source
    return " ".join(texts)


def consequence(tableau: Tableau, move: Move, *, looks_ahead: bool = True) -> Line:
    """A legal move in words, with what it brings if its items go where they are most needed."""
    view = tableau.view
    if move in EXPLAINED:
        return [Run(EXPLAINED[move])]
    label = view.describe(move)
    try:
        preview = view.preview(move)
        events, after = list(preview.events), preview.view
        if handout := Handout.starting_with(view, move):
            events = events * bool(handout.lead) + handout.events
            after = handout.after
    except Exception:  # a plugin's move that fails when tried is reported once it is played
        return [Run(f"{label}.", "bold")]
    if handout and not handout.lead:
        gifts = tableau.rules.describe_goods(Counter(item for item, _ in handout.gifts))
        label = label if handout.split else f"{'Serve' if handout.is_serve else 'Hand out'} {gifts}"
    parts = outcome(tableau, events, after)
    if move.verb == "take":
        parts += _prospects(tableau, move.args[0])
    parts = [part for part in parts if not _is_said(part, label)]
    line = [
        Run(label, "bold"),
        *([Run(" → ", "muted"), *joined(parts, ", ")] if parts else []),
        Run(". "),
    ]
    return line + (_next(tableau, move, after) if looks_ahead and not handout else [])


def _is_said(part: Line, label: str) -> bool:
    """Whether the label names it already: `-1 kr` is said by `for 1 krone`."""
    text = paint.words(part)
    return (text.startswith("-") or text.endswith("VP")) and f"for {text[1:]}" in label


def _prospects(tableau: Tableau, guest: str) -> list[Line]:
    position = tableau.position
    if guest not in position.queue or position.phase == "setup":
        return []
    penalty, is_last = (
        tableau.rules.numbers.waiting_guest_penalty,
        position.round == tableau.rules.numbers.rounds,
    )
    risk = [[Run(f"-{penalty} VP if left waiting", "bad")]] * is_last
    if tableau.has_room_for(guest):
        return [[Run("you have a room ready", "good")], *risk]
    colour = tableau.rules.colours[tableau.rules.guests[guest].colour]
    return [
        [Run(f"you have no {'' if colour.any_room else colour.name + ' '}room ready", "bad")],
        *risk,
    ]
