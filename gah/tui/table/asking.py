"""The words and buttons under the table, for a choice in the making."""

from __future__ import annotations

from gah.engine.back_doors import known_state, questions
from gah.engine.model.moves import DONE, END, PASS, Move
from gah.text import sentence
from gah.tui.paint import Line, Run, Spot, words
from gah.tui.panels import spots
from gah.tui.panels.scene import Button
from gah.tui.table import inspection
from gah.tui.table.chooser import Chooser
from gah.tui.table.consequences import consequence, in_short
from gah.tui.table.routes import SERVE, items_button

FIXED = {END: ("End turn", "end"), PASS: ("Pass", "decline"), DONE: ("Done", "decline")}


def title(chooser: Chooser) -> str:
    """Who is asked."""
    me, state = chooser.tableau.me, known_state(chooser.view)
    if state.turn.seat == me.seat:
        number = len(chooser.tableau.position.faces_taken) + (not state.turn.die_taken)
        whose = "Your" if me.name == "You" else f"{me.name}'s"
        return f"{whose} turn {number}/{state.order.count(me.seat)}"
    return "Your choice" if me.name == "You" else me.name


def question(chooser: Chooser) -> str:
    """What is wanted now."""
    if not chooser.picked:
        view = chooser.view
        return (
            in_short(questions(view))
            if known_state(view).stack and view.legal_moves
            else view.prompt
        )
    first, panels = chooser.picked[0], {spot.panel for spot in chooser.lit}
    if spots.DICE in panels:
        return "Which action does it copy?"
    if spots.HOTEL in panels:
        name = chooser.tableau.rules.guests[first.id].name
        return f"Which room does {name} take?" if len(panels) == 1 else f"Where does {name} go?"
    return f"Who takes room {first.id}?" if spots.CAFE in panels else "Which way?"


def _label(chooser: Chooser, move: Move) -> str:
    """Moves that differ only in the benefit that they spend name it."""
    label = chooser.view.describe(move)
    if not move.via:
        return label
    asked = next(q.prompt for q in questions(chooser.view) if move in q.moves)
    return f"{label} ({asked.rstrip('.')})"


def buttons(chooser: Chooser) -> list[Button]:
    """The lit spots that are not on the table, and the switches."""
    asked = {items_button(n): q for n, q in enumerate(questions(chooser.view))}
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
            found.append(Button(spot, *FIXED.get(spot.move) or (_label(chooser, spot.move), "")))
    if chooser.boostable and (not chooser.picked or chooser.picked[0].panel == spots.DICE):
        space = chooser.space_in_hand
        is_on = space in chooser.boosted if space else bool(chooser.boosted)
        cost = chooser.tableau.position.boost_cost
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


def _about_die(chooser: Chooser, spot: Spot, move: Move) -> list[Line]:
    """What a coloured die brings comes before the example of a copy, and that before the rest."""
    tableau, space = (
        chooser.tableau,
        chooser.space_in_hand if chooser.picked else spots.space_of(spot),
    )
    notes = inspection.notes(tableau, chooser.picked[0] if chooser.picked else spot)
    lines = [consequence(tableau, move, looks_ahead=not notes), *notes]
    if chooser.picked:
        return lines
    if len(chooser.moves_at(spot)) > 1:
        strength = tableau.position.strength(space) + (space in chooser.boosted)
        example = [Run("For example: ", "muted"), *lines[0]]
        lines = [[Run(f"Copy any action at strength {strength}.", "bold")], *notes, example]
    if len(set(tableau.position.dice_on(space))) > 1:
        lines.append([Run("Left and right choose among the dice here.", "muted")])
    return lines


def detail(chooser: Chooser, spot: Spot) -> list[Line]:
    """What choosing a spot would do, or why it cannot be chosen; then its card."""
    tableau, move = chooser.tableau, chooser.best_at(spot)
    if move is None:
        first = refusal(chooser, spot)
    elif spot.panel == spots.DICE:
        return _about_die(chooser, spot, move)
    elif move == END and (undone := chooser.warning(move)):
        first = [Run("You could still: ", "bad"), Run("; ".join(undone) + ".")]
    else:
        # On a plugin's board, the card to read matters more than the next question.
        first = consequence(tableau, move, looks_ahead=not spot.panel.startswith(spots.BOARD))
    return [line for line in (first, inspection.in_a_line(tableau, spot, words(first))) if line]


def complaint(reason: str) -> Line:
    """Why a key did nothing."""
    text = reason if reason[1:2].isdigit() else sentence(reason)  # a room is never `D2`
    return [Run(f"{text.rstrip('.')}.", "bad bold")]


def forward(chooser: Chooser) -> tuple[str, ...]:
    """The panels that the choice concerns. The guests and dice stay in front while they do."""
    lit = dict.fromkeys(spot.panel for spot in chooser.lit)
    usual = [panel for panel in (spots.GUESTS, spots.DICE) if panel in lit]
    asked = lit if known_state(chooser.view).stack else {}
    return (chooser.cursor.panel, *usual, *asked, spots.GUESTS)


def hints(chooser: Chooser, *, can_redo: bool) -> list[tuple[str, str]]:
    """The keys for the footer, the most useful first. It keeps the last two whatever its width."""
    found = [("choose", "choose")] * bool(chooser.routes) + [("undo", "undo")]
    found += [("redo", "redo")] * can_redo + [("inspect", "inspect")]
    found += [("hint", "hint")] * bool(chooser.routes)
    found += [("scores", "scores"), ("log", "log"), ("app.command_palette", "commands")]
    return [*found, ("turn_to(1)", "next panel"), ("help", "help"), ("leave", "quit")]
