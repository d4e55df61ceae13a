"""A lesson at the table: its words in the prompt, where it puts the cursor, and its keys."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from gah.engine.challenges.lessons import KEY
from gah.kit.lines import Line, in_a_row, words
from gah.session import Handout
from gah.session.school import Guidance, Saying
from gah.text import msg, say
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.director import Director
from gah.tui.table.display import Display, Prompt, PromptButton
from gah.tui.table.keys import BINDINGS
from gah.tui.table.tabletop import TableTop

VOICE = "good"
GO_ON = spots.command("lesson")
STRAYED = msg(
    "That is not what step {n} asks for, but no harm is done. "
    "Look at what it did, and then go back."
)
WRONG_ITEMS = msg("This is not what the lesson asks for. {key} goes back, and nothing is played.")


class Coach:
    """It knows what the player has read. All else comes with the position, from the session."""

    def __init__(self, director: Director, keys: Callable[[], Mapping[str, str]]) -> None:
        self._director, self._keys = director, keys
        self._read: set[Saying] = set()
        self._shown: set[Saying] = set()
        """The steps whose answer the player has been given."""
        self._asked: Saying | None = None
        self._is_right = False
        """Whether the player has just found the move that was asked for."""

    @property
    def _guidance(self) -> Guidance:
        director = self._director
        return (None if director.step else director.watcher.guidance) or Guidance()

    @property
    def _reading(self) -> Saying | None:
        return next((s for s in self._guidance.to_read if s not in self._read), None)

    @property
    def _task(self) -> Saying | None:
        return next((saying for _, saying in self._guidance.to_play), None)

    @property
    def _riddle(self) -> Saying | None:
        """The step whose move the player is to find alone."""
        task = self._task
        return task if task and task.answer and task not in self._shown else None

    @property
    def is_speaking(self) -> bool:
        """Whether the lesson waits for the player, so that no dialog may cover it."""
        return bool(self._reading or self._guidance.missed)

    @property
    def is_reading(self) -> bool:
        """Whether a text is being read, which leaves nothing on the table to choose."""
        return self._reading is not None

    def light_up(self, top: TableTop) -> None:
        """Mark the panel that a step points at."""
        saying = self._reading or self._riddle
        pointed = self._spot(saying).panel if saying and saying.place[0] else ""
        for panel in top.panels:
            panel.set_class(panel.panel == pointed, "-pointed")

    def point(self, top: TableTop) -> None:
        """Put the cursor on what the lesson speaks of."""
        self._director.chooser.start_over(self._rest(top))
        now, asked = self._reading or self._task, self._asked
        self._is_right = bool(asked and now and now.number > asked.number)
        self._asked = None if self._reading else self._riddle

    def _rest(self, top: TableTop) -> Spot | None:
        """Where the cursor waits, if not on the move."""
        if self._guidance.missed:
            return Spot(spots.PROMPT)
        if reading := self._reading:
            spot = self._spot(reading)
            return top.first_stop(spot.panel) if reading.place[0] == "board" else spot
        if not (riddle := self._riddle):
            return None
        head = Spot(top.shown.concerns or spots.PROMPT)  # from which the arrows lead into the panel
        return self._spot(riddle) if riddle.place[0] else head

    def _spot(self, saying: Saying) -> Spot:
        """What a step points at. It may be gone, in a lesson that was never checked."""
        table, (place, id) = self._director.chooser.table, saying.place
        held = {held.id: held.card.kind for held in table.me.cards}
        match place:
            case "rival" if table.rivals:
                return Spot(spots.rival(table.rivals[0].seat))
            case "board" if id in table.boards:
                return Spot(spots.panel_of(table.boards[id]))
            case spots.GUESTS if guests := list(table.guests_on_offer):  # it has no heading to mark
                return spots.queue(id if id in guests else guests[0])
            case spots.DICE:
                spaces = {str(number): space for number, space in table.spaces.items()}
                return spots.die(spaces.get(id) or max(spaces.values(), key=lambda s: len(s.dice)))
            case spots.HOTEL if id in table.me.rooms:
                return spots.room(id)
            case spots.CAFE if id in table.me.cafe:
                return spots.cafe(id)
            case spots.STAFF if id in held:
                return spots.staff(id, held[id])
            case spots.POLITICS if id in table.politics:
                return spots.politics(id)
        return Spot(place if place in spots.OWN_PANELS else spots.PROMPT)

    # Keys. Each says whether it was the lesson's to take.

    def choose(self) -> bool:
        """Enter reads on wherever the cursor is. Else it is the lesson's only where that put it."""
        chooser = self._director.chooser
        return bool(self._reading or chooser.cursor == chooser.rest) and self.go_on()

    def go_on(self) -> bool:
        """Read on, show the answer, or go back to the step that was missed."""
        watcher = self._director.watcher
        if missed := self._guidance.missed:
            self._shown.add(missed)
            watcher.return_to_lesson(watcher.number)
        elif reading := self._reading:
            self._read.add(reading)
            self._director.go_on()
        elif riddle := self._riddle:
            self._shown.add(riddle)
            self._director.go_on()
        else:
            return False
        return True

    def hint(self) -> bool:
        """A lesson that has to be followed is its own hint."""
        if not (self._guidance.steps or self._riddle):
            return False
        if not self.go_on():
            self._director.go_on()
        return True

    def back(self) -> bool:
        """Read the step before again."""
        chooser = self._director.chooser
        if chooser.picked or chooser.cursor != chooser.home or not (before := self._read_here):
            return False
        self._read.remove(before[-1])
        self._director.go_on()
        return True

    @property
    def _read_here(self) -> list[Saying]:
        return [saying for saying in self._guidance.to_read if saying in self._read]

    # Words

    def frame(self, usual: Display, *, has_remark: bool) -> Display:
        """What to show, given what would be without a lesson.

        A remark, such as a refusal or a warning, is kept wherever the cursor is.
        """
        chooser = self._director.chooser
        prompt = self._prompt(usual.prompt, chooser.cursor == chooser.rest and not has_remark)
        if prompt.lesson and usual.news and not usual.picked:  # a small table has no row for it
            prompt = replace(prompt, question=[])
        if self._is_right and not self._director.step:
            praise = words(msg("Right!"), "good bold")
            prompt = replace(prompt, question=in_a_row([praise, prompt.question]))
        return replace(usual, prompt=prompt, lit=frozenset() if self._reading else usual.lit)

    def _prompt(self, usual: Prompt, is_at_rest: bool) -> Prompt:
        if reading := self._reading:
            return self._to_read(reading, Prompt() if is_at_rest else usual)
        if missed := self._guidance.missed:
            lesson = words(STRAYED.fill(n=missed.number), VOICE)
            label = msg("Go back to step {n}", n=missed.number)
            return _offering(replace(usual, lesson=lesson), label, is_at_rest)
        if riddle := self._riddle:
            lesson = self._numbered(riddle, riddle.text)
            return _offering(replace(usual, lesson=lesson), msg("Show me"), is_at_rest)
        if task := self._task:
            return replace(usual, lesson=self._numbered(task, task.answer or task.text))
        return usual

    def _to_read(self, saying: Saying, under_cursor: Prompt) -> Prompt:
        go_on = PromptButton(GO_ON, msg("Go on"), "choose", is_default=True)
        back = PromptButton(spots.command("back"), msg("Back"), "back")
        return Prompt(
            lesson=self._numbered(saying, saying.text),
            consequence=under_cursor.consequence,
            buttons=[go_on, back] if self._read_here else [go_on],
        )

    def about(self, handout: Handout) -> Line:
        """What is said in the dialog for items."""
        guidance = self._guidance
        if sayings := guidance.about(handout):
            return in_a_row(self._numbered(s, s.answer or s.text) for s in sayings)
        return words(WRONG_ITEMS.fill(key=self._keys()["back"]), "bad") if guidance.steps else []

    def _numbered(self, saying: Saying, text: str) -> Line:
        steps = self._guidance.steps
        count = words(f"{saying.number}/{steps}", "muted") if steps and saying.number else []
        return in_a_row([count, self._worded(text)])

    def _worded(self, text: str) -> Line:
        """With the player's own keys."""
        line: Line = []
        for n, part in enumerate(KEY.split(say(text))):
            line += words(self._key(part), "accent bold") if n % 2 else words(part, VOICE)
        return line

    def _key(self, name: str) -> str:
        actions = {binding.id: binding.action for binding in BINDINGS}
        action = "app.command_palette" if name == "commands" else actions.get(f"table.{name}")
        return self._keys().get(action or f"verb({name!r})", name)


def _offering(prompt: Prompt, label: str, is_at_rest: bool) -> Prompt:
    """Enter does the lesson's own thing until the cursor is moved. Then a button does."""
    if is_at_rest:
        return replace(prompt, consequence=[words(label, "bold")], details=(), can_choose=True)
    return replace(prompt, buttons=[*prompt.buttons, PromptButton(GO_ON, label, "hint")])
