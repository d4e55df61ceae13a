"""All that a table screen needs of a game."""

from collections.abc import Callable
from typing import Protocol

from gah.engine.runtime.ruleset import Ruleset
from gah.session.notices import Change
from gah.session.thinking import Dispatch
from gah.session.watcher import Watcher


class Sitting(Protocol):
    """A whole `Session` at one keyboard, or one player's `Visit` among friends."""

    rules: Ruleset
    is_taught: bool

    @property
    def own_seats(self) -> tuple[int, ...]:
        """Those that are played at this screen."""

    def watch(self, seat: int | None, on_change: Callable[[Change], None] = ...) -> Watcher:
        """A window for one of them, or with None for a spectator."""

    def start(self, dispatch: Dispatch) -> None:
        """The table is in view."""
