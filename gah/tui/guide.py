"""The guided first game: one lesson at a time, at the real table.

A lesson depends only on the question, so the guide follows whatever the player does, through an
undo and after a resume.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from gah.engine.runtime.ruleset import Ruleset
from gah.kit import signs
from gah.kit.building import room
from gah.kit.counters import item, price
from gah.kit.lines import Cell, Line, Rows, flow, padded, paragraph, words, wrap
from gah.session import OpenQuestion, TableView
from gah.text import Message, msg
from gah.tui.table.keys import key_names

SIGN_WIDTH = 6
KEYS = ("choose", "inspect", "boost", "decline", "scores", "undo", "hint", "help", "serve", "leave")
"""The actions whose keys a lesson can name."""


class Lesson(NamedTuple):
    """What to say while a kind of move is open to the player, for as long as it is news."""

    verb: str
    is_due: Callable[[TableView], bool]
    text: Message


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
        msg(
            "Pick a first guest with the arrows and {choose}. A card shows VP, the order as tiles, "
            "and a reward. The cursor always starts on a sensible choice."
        ),
    ),
    Lesson(
        "prepare",
        _in_setup,
        msg(
            "A guest needs a vacant room of their colour (green: any). "
            "Open three doors: bottom left first, then next to one you have. Upstairs costs more."
        ),
    ),
    Lesson(
        "checkin",
        _before_any_check_in,
        msg(
            "An order is complete and a room is vacant: check the guest in! "
            "The window lights, and you get their VP and reward."
        ),
    ),
    Lesson(
        "claim",
        lambda table: all(table.seat not in race.claims for race in table.politics.values()),
        msg(
            "You meet the condition of a Politics card. Claim it now: "
            "it costs nothing, and the first to claim scores the most."
        ),
    ),
    Lesson(
        "give",
        _before_any_check_in,
        msg(
            "Items you have just gained go onto guests for free. "
            "What you do not hand out waits in the kitchen."
        ),
    ),
    Lesson(
        "gain",
        _until(2),
        msg(
            "Split what the die gives. Never more cake than strudel, nor more coffee "
            "than wine. The dialog opens on a sensible answer, so {choose} will do."
        ),
    ),
    Lesson(
        "hire",
        lambda table: not table.me.staff,
        msg(
            "Staff work for you once hired: at once, each round, all the time, or at "
            "the end. Press {inspect} to read a card. The earlier hired, the more it earns."
        ),
    ),
    Lesson(
        "prepare",
        _until(2),
        msg(
            "Rooms in one stretch of wall form a group. Light all its windows for "
            "a bonus: blue pays VP, red krones, and yellow Emperor steps."
        ),
    ),
    Lesson(
        "take",
        _on_turn(1, 1),
        msg(
            "You have two turns a round. First you may take one of the guest cards: "
            "the two on the right are free. Then you must take a die."
        ),
    ),
    Lesson(
        "die",
        _on_turn(1, 1),
        msg(
            "Each die face is an action. The more dice lie on it, the stronger it is: "
            "three 1s give three dishes. Move over the dice to see what each would do."
        ),
    ),
    Lesson(
        "die",
        _on_turn(1, 2),
        msg(
            "Again a guest, if you like, and a die. One short? Boost ({boost}) buys 1 more "
            "strength for 1 krone. Pass ({decline}) waits for the dice to be rolled again."
        ),
    ),
    Lesson(
        "die",
        _on_turn(2, 1),
        msg(
            "The Emperor judges you after rounds 3, 5 and 7. A 4 gives steps on his "
            "track, or krones. Under it stands how far you must get to avoid a penalty."
        ),
    ),
    Lesson(
        "die",
        _on_turn(2, 2),
        msg(
            "The three Politics cards are races, worth 15, 10 and 5 VP. "
            "A bar shows how far you have come. Pick one and aim for it."
        ),
    ),
    Lesson(
        "die",
        _on_turn(3, 1),
        msg(
            "The Emperor comes after this round. You score your space and drop back 3. "
            "Reach 4 to escape his penalty, or 6 to earn his bonus."
        ),
    ),
    Lesson(
        "die",
        _on_turn(3, 2),
        msg(
            "A 5 hires a Staff card from your hand, a krone cheaper for each die there. "
            "A 6 copies any other action for 1 krone, at the strength of the 6s."
        ),
    ),
    Lesson(
        "die",
        _on_turn(4, 1),
        msg(
            "Occupied rooms score at the end, from 1 VP on the lowest floor to 4 at the "
            "top. The score sheet ({scores}) shows what you would have if it ended now."
        ),
    ),
    Lesson(
        "die",
        _on_turn(4, 2),
        msg(
            "Guests' rewards are half the game: free rooms, Staff and krones. Press {inspect} "
            "to read any card. A slip of the finger? {undo} takes it back."
        ),
    ),
    Lesson(
        "die",
        _on_turn(5, 1),
        msg(
            "The Emperor returns after this round, and this time you drop back 5. "
            "Look at his tile: sometimes the penalty is cheaper than the steps."
        ),
    ),
    Lesson(
        "die",
        _on_turn(5, 2),
        msg(
            "No die that you like? Pass ({decline}) before anything else. Once the others are "
            "done, one die is thrown away, the rest are rolled, and you go again."
        ),
    ),
    Lesson(
        "die",
        _on_turn(6, 1),
        msg(
            "Stuck? A hint ({hint}) shows the turn that the Master bot would play, and why. "
            "Help ({help}) explains the choice in front of you, with its rule."
        ),
    ),
    Lesson(
        "die",
        _on_turn(7, 1),
        msg(
            "Last round! A guest left in the café costs 5 VP, so take only those you can "
            "still check in. Each krone and each kitchen item is worth 1 VP."
        ),
    ),
    Lesson(
        "die",
        _on_turn(7, 2),
        msg(
            "Your last turn: check in and claim all that you can. The Emperor (back 7) "
            "and the final score follow. That is the whole game. Well played!"
        ),
    ),
    Lesson(
        "serve",
        lambda table: table.round <= 2 and not table.die_is_due,
        msg(
            "Your kitchen holds something that a guest has ordered. Serving ({serve}) moves up to "
            "three items for 1 krone. It is best when it completes an order."
        ),
    ),
    Lesson(
        "end",
        _until(1),
        msg(
            "End your turn when you are done. Every move is saved, so {leave} leaves at any "
            "time. To play on without lessons: {commands}, then Stop the lessons."
        ),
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
        return text.fill(commands=keys["app.command_palette"], **{key: keys[key] for key in KEYS})


def welcome(rules: Ruleset, keymap: Mapping[str, str], width: int) -> Rows:
    """What to read before the first lesson: the goal, and the table's signs."""
    keys = key_names(keymap)
    goal = msg(
        "You run a hotel. Take guests into your café, bring them their orders, and check them in "
        "to rooms. The most victory points (VP) after {n} rounds win.",
        n=rules.numbers.rounds,
    )
    last = msg(
        "Lessons appear under the table, one at a time. "
        "{help} explains, {hint} gives a hint, and {undo} takes a move back.",
        help=keys["help"],
        hint=keys["hint"],
        undo=keys["undo"],
    )
    tiles = [[item(rules, id), Cell(" "), *words(one.name)] for id, one in rules.items.items()]
    legend = [
        row
        for sign, meaning in _signs(rules)
        for row in wrap([*padded(sign, SIGN_WIDTH), *words(meaning)], width, SIGN_WIDTH)
    ]
    return [
        *paragraph(goal, width),
        [],
        *flow(tiles, width, "  "),
        [],
        *legend,
        [],
        *paragraph(last, width),
    ]


def _signs(rules: Ruleset) -> Iterator[tuple[Line, str]]:
    space = next(iter(rules.rooms(next(iter(rules.hotels))).values()))
    yield room(rules, space), msg("a space in your hotel, not prepared yet")
    yield room(rules, space, "vacant"), msg("an open door: a vacant room")
    yield room(rules, space, "occupied"), msg("a lit window: a guest has checked in")
    yield [Cell(f" {signs.CHOOSABLE}", "accent")], msg("something that you can choose")
    yield [Cell(f" {signs.CROWN}")], msg("the Emperor, and steps on his track")
    yield price(rules, 2), msg("krones, your money")
