"""The words and buttons under the table, for a choice in the making."""

from __future__ import annotations

from gah.engine.model.moves import DONE, END, PASS, Move
from gah.session import OpenQuestion
from gah.text import mentions, sentence
from gah.tui.paint import Line, Run, Spot
from gah.tui.panels import spots
from gah.tui.panels.scene import Button
from gah.tui.table import inspection
from gah.tui.table.chooser import Chooser
from gah.tui.table.consequences import consequence, in_short
from gah.tui.table.routes import SERVE, items_button

FIXED = {END: ("End turn", "end"), PASS: ("Pass", "decline"), DONE: ("Done", "decline")}


def title(chooser: Chooser) -> str:
    """Who is asked."""
    table, me = chooser.table, chooser.table.me
    if table.on_turn == me.seat:
        number = len(me.dice_taken) + (1 if table.die_is_due else 0)
        turns = [place.seat for place in table.turn_order].count(me.seat)
        whose = "Your" if me.is_you else f"{me.name}'s"
        return f"{whose} turn {number}/{turns}"
    return "Your choice" if me.is_you else me.name


def question(chooser: Chooser) -> str:
    """What is wanted now."""
    if not (asked := chooser.question):
        waited_for = chooser.table.to_move
        if waited_for is None:
            return "The game is over."
        return f"Waiting for {chooser.table.seats[waited_for].name}."
    if not chooser.picked:
        return in_short(asked.asks) if asked.is_pending else asked.prompt
    first, panels = chooser.picked[0], {spot.panel for spot in chooser.lit}
    if spots.DICE in panels:
        return "Which action does it copy?"
    if spots.HOTEL in panels:
        name = chooser.tableau.rules.guests[first.id].name
        return f"Which room does {name} take?" if len(panels) == 1 else f"Where does {name} go?"
    return f"Who takes room {first.id}?" if spots.CAFE in panels else "Which way?"


def _label(question: OpenQuestion, move: Move) -> str:
    """Moves that differ only in the benefit that they spend name it."""
    label, ask = question.label(move), question.ask_of(move)
    return f"{label} ({ask.prompt.rstrip('.')})" if ask and move.via else label


def buttons(chooser: Chooser) -> list[Button]:
    """The lit spots that are not on the table, and the switches."""
    if not (question := chooser.question):
        return []
    asked = {items_button(n): ask for n, ask in enumerate(question.asks)}
    found = []
    for spot in chooser.lit:
        if spot == SERVE:
            found.append(Button(spot, "Serve", "serve"))
        elif spot in asked:
            found.append(Button(spot, asked[spot].prompt.rstrip(".")))
        elif spot.move == DONE and len(asked) > 1:
            found.append(
                Button(spot, "Decline both" if len(asked) == 2 else "Decline all", "decline")
            )
        elif spot.panel == spots.PROMPT and spot.card:
            found.append(
                Button(spot, f"Use {chooser.tableau.rules.entries(spot.card[0])[spot.id].name}")
            )
        elif spot.panel == spots.PROMPT and spot.move:
            found.append(Button(spot, *FIXED.get(spot.move) or (_label(question, spot.move), "")))
    if chooser.boostable and (not chooser.picked or chooser.picked[0].panel == spots.DICE):
        space = chooser.space_in_hand
        is_on = space in chooser.boosted if space else bool(chooser.boosted)
        cost = chooser.table.boost_price
        label = f"Boosted +1, {cost} kr" if is_on else f"Boost +1 for {cost} kr"
        found.insert(0, Button(spots.command("boost_any"), label, "boost"))
    if chooser.picked:
        found.append(Button(spots.command("back"), "Back", "back"))
    return found


def refusal(chooser: Chooser, spot: Spot) -> Line:
    """Why a spot cannot be chosen, if there is a reason to give."""
    if not chooser.routes or not (reason := chooser.why_not(spot)):
        return []
    return [Run("Not now: ", "bad bold"), Run(f"{reason.rstrip('.')}.", "bad")]


def _about_die(chooser: Chooser, asked: OpenQuestion, spot: Spot, move: Move) -> list[Line]:
    """What a coloured die brings comes before the example of a copy, and that before the rest."""
    tableau, space = (
        chooser.tableau,
        chooser.space_in_hand if chooser.picked else spots.space_of(spot),
    )
    notes = inspection.notes(tableau, chooser.picked[0] if chooser.picked else spot)
    lines = [consequence(asked, move, looks_ahead=not notes), *notes]
    if chooser.picked:
        return lines
    if len(chooser.moves_at(spot)) > 1:
        strength = tableau.table.spaces[space].strength + (space in chooser.boosted)
        example = [Run("For example: ", "muted"), *lines[0]]
        lines = [[Run(f"Copy any action at strength {strength}.", "bold")], *notes, example]
    if len(set(tableau.table.spaces[space].dice)) > 1:
        lines.append([Run("Left and right choose among the dice here.", "muted")])
    return lines


def detail(chooser: Chooser, spot: Spot) -> list[Line]:
    """What choosing a spot would do, or why it cannot be chosen; then its card."""
    tableau, asked, move = chooser.tableau, chooser.question, chooser.best_at(spot)
    if asked is None or move is None:
        first = refusal(chooser, spot)
    elif spot.panel == spots.DICE:
        return _about_die(chooser, asked, spot, move)
    elif move == END and (undone := asked.warnings(move)):
        first = [Run("You could still: ", "bad"), Run("; ".join(undone) + ".")]
    else:
        # On a plugin's board, the card to read matters more than the next question.
        first = consequence(asked, move, looks_ahead=not spot.panel.startswith(spots.BOARD))
    card = inspection.in_a_line(tableau, spot, is_named=_is_named(chooser, spot, move))
    return [line for line in (first, card) if line]


def _is_named(chooser: Chooser, spot: Spot, move: Move | None) -> bool:
    """Whether the words about choosing a spot name its card or its room."""
    said = [chooser.why_not(spot) or ""] if chooser.question else []
    if chooser.question and move:
        found = chooser.question.consequence(move)
        said = [found.label, *(note.text for note in found.notes)]
    entry = spot.card and chooser.table.rules.entries(spot.card[0]).get(spot.card[1])
    return any(mentions(text, entry.name if entry else spot.id) for text in said)


def complaint(reason: str) -> Line:
    """Why a key did nothing."""
    text = reason if reason[1:2].isdigit() else sentence(reason)  # a room is never `D2`
    return [Run(f"{text.rstrip('.')}.", "bad bold")]


def forward(chooser: Chooser) -> tuple[str, ...]:
    """The panels that the choice concerns. The guests and dice stay in front while they do."""
    lit = dict.fromkeys(spot.panel for spot in chooser.lit)
    usual = [panel for panel in (spots.GUESTS, spots.DICE) if panel in lit]
    asked = lit if chooser.question and chooser.question.is_pending else {}
    return (chooser.cursor.panel, *usual, *asked, spots.GUESTS)


def hints(chooser: Chooser, *, can_redo: bool) -> list[tuple[str, str]]:
    """The keys for the footer, the most useful first. It keeps the last two whatever its width."""
    found = [("choose", "choose")] * bool(chooser.routes) + [("undo", "undo")]
    found += [("redo", "redo")] * can_redo + [("inspect", "inspect")]
    found += [("hint", "hint")] * bool(chooser.routes)
    found += [("scores", "scores"), ("log", "log"), ("app.command_palette", "commands")]
    return [*found, ("turn_to(1)", "next panel"), ("help", "help"), ("leave", "quit")]
