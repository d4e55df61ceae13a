"""A dialog that lets some of the table's own keys through."""

from collections.abc import Iterator
from dataclasses import replace

from textual.binding import Binding

from gah.tui.dialogs.dialog import Dialog
from gah.tui.table.keys import BINDINGS


def passed_on(*actions: str) -> Iterator[Binding]:
    """The table's keys for some actions, for a dialog to bind."""
    for binding in BINDINGS:
        if binding.action in actions:
            yield replace(binding, action=f"at_the_table({binding.action!r})")


class TableDialog(Dialog):
    """It lies directly on the table screen."""

    async def action_at_the_table(self, action: str) -> None:
        """Have the screen below do something."""
        stack = self.app.screen_stack
        await self.app.run_action(action, stack[stack.index(self) - 1])
