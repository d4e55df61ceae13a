"""The guided first game: one lesson at a time, at the real table.

A lesson depends only on the question, so the guide follows whatever the player does, through an
undo and after a resume.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gah.engine.runtime.ruleset import Ruleset
from gah.session import OpenQuestion, TableView
from gah.tui.table.keys import key_names


class Lesson(NamedTuple):
    """What to say while a kind of move is open to the player, for as long as it is news."""

    verb: str
    is_due: Callable[[TableView], bool]
    text: str


def _in_setup(table: TableView) -> bool:
    return table.phase == "setup"


def _before_any_check_in(table: TableView) -> bool:
    return not table.me.accommodated


def _until(round: int) -> Callable[[TableView], bool]:
    return lambda table: table.round <= round


def _on_turn(round: int, turn: int) -> Callable[[TableView], bool]:
    return lambda table: table.round == round and len(table.me.dice_taken) + 1 == turn


LESSONS = (
    Lesson(
        "take",
        _in_setup,
        "Pick a first guest with the arrows and {choose}. A row shows the guest's colour, VP, "
        "order and reward. The cursor always starts on a sensible choice.",
    ),
    Lesson(
        "prepare",
        _in_setup,
        "A guest needs a prepared room of their colour (green: any). "
        "Prepare three: bottom left first, then next to one you have. Upstairs costs more.",
    ),
    Lesson(
        "checkin",
        _before_any_check_in,
        "An order is complete and a room is ready: check the guest in! "
        "You score their VP, get their reward, and the table is free again.",
    ),
    Lesson(
        "claim",
        lambda table: all(table.seat not in race.claims for race in table.politics.values()),
        "You meet the condition of a Politics card. Claim it now: "
        "it costs nothing, and the first to claim scores the most.",
    ),
    Lesson(
        "give",
        _before_any_check_in,
        "Items you have just gained go onto guests for free. "
        "What you do not hand out waits in the kitchen.",
    ),
    Lesson(
        "gain",
        _until(2),
        "Split what the die gives. Never more cake than strudel, nor more coffee "
        "than wine. The dialog opens on a sensible answer, so {choose} will do.",
    ),
    Lesson(
        "hire",
        lambda table: not table.me.staff,
        "Staff work for you once hired: at once, each round, all the time, or at "
        "the end. Press {inspect} to read a card. The earlier hired, the more it earns.",
    ),
    Lesson(
        "prepare",
        _until(2),
        "Touching rooms of one colour form a group. Fill a whole group for "
        "a bonus: blue pays VP, red krones, and yellow Emperor steps.",
    ),
    Lesson(
        "take",
        _on_turn(1, 1),
        "You have two turns a round. First you may take one guest from the queue: "
        "the two cheapest are free. Then you must take a die.",
    ),
    Lesson(
        "die",
        _on_turn(1, 1),
        "Each number is an action. The more dice lie on it, the stronger it is: "
        "three 1s give three dishes. Move over the dice to see what each would do.",
    ),
    Lesson(
        "die",
        _on_turn(1, 2),
        "Again a guest, if you like, and a die. One short? Boost ({boost}) buys 1 more "
        "strength for 1 krone. Pass ({decline}) waits for the dice to be rolled again.",
    ),
    Lesson(
        "die",
        _on_turn(2, 1),
        "The Emperor judges you after rounds 3, 5 and 7. A 4 gives steps on his "
        "track, or krones. His panel says how far you must get to avoid a penalty.",
    ),
    Lesson(
        "die",
        _on_turn(2, 2),
        "The three Politics cards are races, worth 15, 10 and 5 VP. "
        "Their panel shows how far you have come. Pick one and aim for it.",
    ),
    Lesson(
        "die",
        _on_turn(3, 1),
        "The Emperor comes after this round. You score your space and drop back 3. "
        "Reach 4 to escape his penalty, or 6 to earn his bonus.",
    ),
    Lesson(
        "die",
        _on_turn(3, 2),
        "A 5 hires a Staff card from your hand, a krone cheaper for each die there. "
        "A 6 copies any other action for 1 krone, at the strength of the 6s.",
    ),
    Lesson(
        "die",
        _on_turn(4, 1),
        "Occupied rooms score at the end, from 1 VP on the lowest floor to 4 at the "
        "top. The score sheet ({scores}) shows what you would have if it ended now.",
    ),
    Lesson(
        "die",
        _on_turn(4, 2),
        "Guests' rewards are half the game: free rooms, Staff and krones. Press {inspect} "
        "to read any card. A slip of the finger? {undo} takes it back.",
    ),
    Lesson(
        "die",
        _on_turn(5, 1),
        "The Emperor returns after this round, and this time you drop back 5. "
        "Look at his tile: sometimes the penalty is cheaper than the steps.",
    ),
    Lesson(
        "die",
        _on_turn(5, 2),
        "No die that you like? Pass ({decline}) before anything else. Once the others are "
        "done, one die is thrown away, the rest are rolled, and you go again.",
    ),
    Lesson(
        "die",
        _on_turn(6, 1),
        "Stuck? A hint ({hint}) shows the turn that the Strong bot would play, and why. "
        "Help ({help}) explains the choice in front of you, with its rule.",
    ),
    Lesson(
        "die",
        _on_turn(7, 1),
        "Last round! A guest left in the café costs 5 VP, so take only those you can "
        "still check in. Each krone and each kitchen item is worth 1 VP.",
    ),
    Lesson(
        "die",
        _on_turn(7, 2),
        "Your last turn: check in and claim all that you can. The Emperor (back 7) "
        "and the final score follow. That is the whole game. Well played!",
    ),
    Lesson(
        "serve",
        lambda table: table.round <= 2 and not table.die_is_due,
        "Your kitchen holds something that a guest has ordered. Serving ({serve}) moves up to "
        "three items for 1 krone. It is best when it completes an order.",
    ),
    Lesson(
        "end",
        _until(1),
        "End your turn when you are done. Every move is saved, so {leave} leaves at any "
        "time. To play on without lessons: {commands}, then Stop the lessons.",
    ),
)


class Guide:
    """The table's coach in the guided game."""

    def __init__(self, keymap: Callable[[], Mapping[str, str]]) -> None:
        self._keymap = keymap

    def __call__(self, question: OpenQuestion) -> str | None:
        """The lesson that is due: about the move that the cursor starts on, if there is one."""
        verbs, table = {move.verb for move in question.moves}, question.table
        due = [lesson for lesson in LESSONS if lesson.verb in verbs and lesson.is_due(table)]
        if not due:
            return None
        verb = question.suggestion.verb
        text = next((lesson for lesson in due if lesson.verb == verb), due[0]).text
        keys = key_names(self._keymap())
        return text.format(**keys, commands=keys["app.command_palette"])


def welcome(rules: Ruleset, keymap: Mapping[str, str]) -> str:
    """What to read before the first lesson: the goal, and the table's signs."""
    items = ", ".join(f"{item.symbol} {item.name}" for item in rules.items.values())
    keys = key_names(keymap)
    return (
        "You run a hotel. Take guests into your café, bring them their orders, and check them in "
        f"to rooms. The most victory points (VP) after {rules.numbers.rounds} rounds win.\n\n"
        f"Orders   {items}\n"
        "Rooms    b empty and blue, (b) prepared, [B] occupied\n"
        "kr       krones, your money\n"
        "Emp      your space on the Emperor track\n"
        f"Keys     {keys['help']} explains, {keys['hint']} gives a hint, {keys['undo']} undoes\n\n"
        "Lessons appear at the bottom of the table, one at a time."
    )
