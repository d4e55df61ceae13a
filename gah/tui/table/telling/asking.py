"""The words and buttons under the table, for a choice in the making."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from gah.engine.model.moves import DONE, END, PASS, Move
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.counters import amount
from gah.kit.lines import Cell, Line, in_a_row, length, styled, words
from gah.session import Note, OpenQuestion, Question
from gah.text import joined, msg, sentence
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.chooser import Chooser
from gah.tui.table.choosing.routes import SERVE, items_button
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.display import PromptButton
from gah.tui.table.telling import inspection

LONGEST_LABEL = 70
"""A button cannot wrap, and the narrowest prompt holds no more."""
FIXED = {
    END: (msg("End turn"), "end"),
    PASS: (msg("Pass"), "decline"),
    DONE: (msg("Done"), "decline"),
}
TONES = {"good": "good", "bad": "bad", "neutral": ""}
UNSAID_SOURCES = ("setup", "die")
"""The sources that go without saying."""


def wanted(chooser: Chooser, question: OpenQuestion) -> str:
    """What is wanted now."""
    if not chooser.picked:
        return in_short(question.asks) if question.is_pending else question.prompt
    first, panels = chooser.picked[0], {spot.panel for spot in chooser.lit}
    if spots.DICE in panels:
        if any(move.verb == "turn" for spot in chooser.lit for move in chooser.moves_at(spot)):
            return msg("Which face does it get?")
        return msg("Which action does it copy?")
    if spots.HOTEL in panels:
        guest = chooser.table.rules.guests[first.id].name
        text = (
            msg("Which room does {guest} take?")
            if len(panels) == 1
            else msg("Where does {guest} go?")
        )
        return text.fill(guest=guest)
    return (
        msg("Who takes room {room}?", room=first.id) if spots.CAFE in panels else msg("Which way?")
    )


def in_short(asks: Sequence[Question], *, with_sources: bool = True) -> str:
    """What several benefits ask for, with each source named once."""
    texts, last = [], None
    for ask in asks:
        is_known = not with_sources or ask.source.id in (*UNSAID_SOURCES, last)
        texts.append(joined([ask.wanted, "."], "") if is_known else ask.prompt)
        last = ask.source.id
    return joined(texts, " ")


def buttons(chooser: Chooser, question: OpenQuestion) -> Iterator[PromptButton]:
    """The lit spots that are not on the table, and the switches."""
    rules = chooser.table.rules
    if chooser.boostable and (not chooser.picked or chooser.picked[0].panel == spots.DICE):
        space, price = chooser.space_in_hand, chooser.table.boost_price
        is_on = space in chooser.boosted if space else bool(chooser.boosted)
        label = msg("Boost is on, {n} kr", n=price) if is_on else msg("Boost")
        yield PromptButton(spots.command("boost_any"), label, "boost")
    for verb, shortcut in () if chooser.picked else rules.registry.keys.items():
        if any(move.verb == verb for move in question.moves):
            action = f"verb({verb!r})"
            yield PromptButton(spots.command(action), sentence(shortcut.name), action)
    asked = {items_button(number): ask for number, ask in enumerate(question.asks)}
    for spot in (spot for spot in chooser.lit if spot.panel == spots.PROMPT):
        if spot == SERVE:
            yield PromptButton(spot, msg("Serve"), "serve")
        elif spot in asked:
            is_long = length(words(wanted := asked[spot].wanted)) > LONGEST_LABEL
            yield PromptButton(spot, msg("Choose the items") if is_long else wanted)
        elif spot.move == DONE and len(asked) > 1:
            yield PromptButton(spot, msg("Decline all"), "decline")
        elif spot.card:
            card = rules.entries(spot.card[0])[spot.id]
            yield PromptButton(spot, msg("Use {card}", card=card.name))
        elif spot.move:
            yield PromptButton(spot, *FIXED.get(spot.move) or (_label(question, spot.move), ""))
    if chooser.picked or question.is_half_made:
        yield PromptButton(spots.command("back"), msg("Back"), "back")


def _label(question: OpenQuestion, move: Move) -> str:
    """Moves that differ only in the benefit that they spend name it."""
    ask = question.ask_of(move) if move.via else None
    if ask is None:
        return question.label(move)
    return msg(
        "{move} ({benefit})", move=question.label(move), benefit=ask.source.name or ask.wanted
    )


def outcome(rules: Ruleset, goods: Mapping[str, int], notes: Sequence[Note]) -> Line:
    """Gains and losses, with items as their tiles, and then what they complete."""
    changes = [
        styled(
            amount(rules, what, abs(n), "+" if n > 0 else "-", brevity=1), "bold" if n > 0 else ""
        )
        for what, n in goods.items()
    ]
    return in_a_row([*changes, *(words(note.text, TONES[note.tone]) for note in notes)], ", ")


def _consequence(question: OpenQuestion, move: Move) -> tuple[Line, Line]:
    """A legal move with all that it brings, and what it leads to."""
    found = question.consequence(move)
    if move in FIXED:
        if undone := question.warnings(move) if move == END else []:
            return words(msg("You could still: {moves}.", moves=joined(undone, "; ")), "bad"), []
        return in_a_row([words(FIXED[move][0], "bold"), words(found.remark)], ". "), []
    notes = [note for note in found.notes if note.id != "reward"]  # which is on the card
    brings = outcome(question.table.rules, found.unsaid, notes)
    line = [*in_a_row([words(found.label, "bold"), brings], ": "), Cell(".")]
    then = msg("Then: {asks}", asks=in_short(found.next, with_sources=False)) if found.next else ""
    return line, words(found.remark or then, "muted")


def about(chooser: Chooser, spot: Spot) -> tuple[list[Line], list[Line]]:
    """What choosing a spot would do or why it cannot be chosen, and then more about it."""
    table, question, move = chooser.table, chooser.question, chooser.best_at(spot)
    is_copy = bool(chooser.picked) and spot.panel == spots.DICE
    notes = inspection.meanings(table, chooser.picked[0] if is_copy else spot)
    more = inspection.in_a_line(table, spot)
    if question is None or move is None:
        reason = chooser.why_not(spot) if question else None
        refusal = words(msg("Not now: {reason}.", reason=reason), "bad") if reason else []
        said = in_a_row([refusal, *notes])
        return ([said], more) if said else (more[:1], more[1:])
    line, then = _consequence(question, move)
    if spot.panel == spots.DICE and not is_copy and len(chooser.moves_at(spot)) > 1:
        lead = msg("For example:") if move.verb == "turn" else msg("Copy any action, such as")
        line = in_a_row([words(lead, "muted"), line])
    if (
        spot.panel == spots.DICE
        and len(set(table.spaces[spots.space_of(spot)].dice)) > 1
        and not is_copy
    ):
        more.append(words(msg("Press its number again for the next die on this space."), "muted"))
    return [in_a_row([line, *notes])], [line for line in (*more[:1], then, *more[1:]) if line]


def complaint(reason: str) -> Line:
    """Why a key did nothing."""
    return words(msg("Not now: {reason}.", reason=reason), "bad bold")
