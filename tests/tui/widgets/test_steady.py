"""A screen that waits for its widgets before it paints."""

from gah.tui.widgets import steady
from gah.tui.widgets.steady import SteadyScreen


async def test_it_stops_waiting_for_a_layout_that_never_comes(launch, monkeypatch):
    """As the app ends it takes no more messages, so no wait gives the time limit its turn."""
    async with launch() as user:
        await user.open(screen := SteadyScreen())
        waits = []

        async def at_once(app):
            waits.append(app)
            assert len(waits) < 1000

        with monkeypatch.context() as patched:
            patched.setattr(steady, "come_to_rest", at_once)
            screen._layout_required = True
            await screen._settle()

        assert len(waits) == steady.MOST_LAYOUTS
