"""Where the cursor starts."""

from collections.abc import Sequence

from gah.engine.game import View
from gah.engine.model.moves import Move


def sensible(view: View, among: Sequence[Move] = ()) -> Move:
    """The rule of thumb's answer to the open question, or its choice among some moves."""
    from gah.bots.search.quick_choice import suggest  # the title screen has no need of it

    try:
        return suggest(view, among)
    except Exception:  # a plugin's move that fails when tried is reported once it is played
        return (among or view.legal_moves)[0]
