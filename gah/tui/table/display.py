"""What the panels are drawn from: the table, and all about it that is no part of the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import NamedTuple

from gah.frozen_classes import frozen_class
from gah.kit.lines import Line
from gah.session import Account, Notices, TableView
from gah.tui.table.choosing.spots import Spot


class PromptButton(NamedTuple):
    """A choice that has no place on the table, and so is a button in the prompt."""

    spot: Spot
    label: str
    action: str = ""
    """The action whose key does the same."""
    is_default: bool = False
    """Whether Enter presses it, wherever the cursor is."""


@frozen_class
class Prompt:
    """What is said under the table."""

    question: Line = field(default_factory=list)
    lesson: Line = field(default_factory=list)
    consequence: Sequence[Line] = ()
    """What the choice under the cursor would do, or why it cannot be made. It is always shown."""
    details: Sequence[Line] = ()
    """More about it, for as far as there is room."""
    buttons: Sequence[PromptButton] = ()
    can_choose: bool = False
    """Whether the consequence is what Enter would do."""


@frozen_class
class Display:
    """One frame of the table."""

    table: TableView
    prompt: Prompt = Prompt()
    number: int = 0
    """That of the question which a click on this frame answers."""
    news: Sequence[Account] = ()
    """What each seat has done since the viewer last chose."""
    cursor: Spot | None = None
    lit: frozenset[Spot] = frozenset()
    picked: tuple[Spot, ...] = ()
    """The first steps of a half-made choice."""
    boosted: frozenset[int] = frozenset()
    front: str = ""
    """The board or rival to have in front at the side, if the choice does not concern another."""
    concerns: str = ""
    """The panel that the open choice is made in, or that of the seat whose turn is being told."""
    is_concealed: bool = False
    """Whether the viewer's own secret cards are hidden too."""
    notices: Notices | None = None
    keys: Mapping[str, str] = field(default_factory=dict)
    """The key of each action. There are none in a replay."""
