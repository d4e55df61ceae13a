"""The steps that make a challenge a lesson."""

from __future__ import annotations

import re
from collections.abc import Iterator

from gah.engine.challenges.starting_position import MoveText, moves_in
from gah.engine.model.errors import NotAmong
from gah.engine.model.pieces import Piece, Times
from gah.engine.runtime.ruleset import Ruleset
from gah.frozen_classes import frozen_class
from gah.text import data_term
from gah.text.quoting import suggestion

KEY = re.compile(r"\{([^{}]*)\}")
"""Where a step's text names a key."""
KEYS = (
    *("choose", "back", "up", "down", "left", "right", "page_up", "page_down"),
    *("next_panel", "previous_panel", "guests", "hotel", "cafe", "staff", "politics", "emperor"),
    *("boards", "boost", "serve", "end", "decline", "undo", "redo", "hint", "inspect", "log"),
    *("scores", "save_as", "save_elsewhere", "help", "leave", "commands"),
    *(f"die_{face}" for face in range(1, 7)),
)
"""As the settings name them. A plugin's move that has a key adds its verb."""
PLACES = ("guests", "dice", "hotel", "cafe", "staff", "politics", "emperor", "rival", "board")


@frozen_class(kw_only=True)
class LessonStep(Piece):
    """One thing that a lesson says: to read, or with `play`, to do."""

    text: str
    """What to do and why. `{inspect}` stands for the player's key for that action."""
    play: MoveText = ""
    """The moves that it asks for, and any that bots make next. The cursor starts on each."""
    look: str = ""
    """What it points at: a place such as `"emperor"`, or a thing there, such as `"dice 3"`."""
    answer: str = ""
    """With this, the player finds the move alone, and reads this on request or after a miss."""
    round: Times | None = None
    """With `may_stray`, a player who has left the steps still reads it as this round begins."""

    def __post_init__(self) -> None:
        for name in ("text", "answer"):
            if text := getattr(self, name).strip():
                object.__setattr__(self, name, data_term("lesson", text))

    @property
    def moves(self) -> list[str]:
        """`play`, a move at a time."""
        return moves_in(self.play)

    @property
    def place(self) -> tuple[str, str]:
        """`look`, as the place and the id of the thing there. Either may be empty."""
        place, _, id = self.look.strip().lower().partition(" ")
        return place, id.strip()

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.text.strip():
            yield "text", "is empty"
        keys = (*KEYS, *rules.registry.keys)
        for field in ("text", "answer"):
            for name in KEY.findall(getattr(self, field)):
                if name not in keys:
                    yield field, f"{{{name}}} names no key; {suggestion(name, keys)}"
        if self.look and self.place[0] not in PLACES:
            yield "look", NotAmong(PLACES)
        if self.answer and not self.moves:
            yield "answer", "needs `play`, the moves that are to be found"
        if self.look and self.moves and not self.answer:
            yield "look", "has no effect, as the cursor is on the move; remove it"
        if self.round and self.moves:
            yield "round", "is only for a step that is read; remove it or `play`"
