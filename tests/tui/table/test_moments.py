"""The moments, on a clock that the tests set."""

from types import SimpleNamespace

import pytest
from textual import constants

from gah.tui.table.moments import Sprite
from gah.tui.widgets import motion
from tests.sweeps import sweep
from tests.tui.table.tables import ROOMY, at_table, mid_game

MOMENTS = {
    "guest": ({}, ["g", "enter"]),
    "check-in": ({"cafe": (), "ready": ["baroness"], "vacant": "e1"}, ["c", "enter"]),
    "roll": ({"round": 1, "seats": ("human", "human")}, ["x", "x", "enter"]),
    "scoring": ({"staff": (), "dice": {5: 1}}, ["5", "enter", "enter", "x", "e"]),
}
every_moment = pytest.mark.parametrize("moment", MOMENTS)


@pytest.fixture
def clock(monkeypatch):
    """It stands still, and knows each `Motion` that has started a timer."""
    clock, play = SimpleNamespace(now=0.0, motions=set()), motion.Motion.play

    def spy(self, *args, **kwargs):
        play(self, *args, **kwargs)
        if self._timer:
            clock.motions.add(self)

    monkeypatch.setattr(motion, "monotonic", lambda: clock.now)
    monkeypatch.setattr(motion.Motion, "play", spy)
    monkeypatch.setattr(constants, "TEXTUAL_ANIMATIONS", "full")
    return clock


@every_moment
@pytest.mark.parametrize("speed", sweep(["slow", "normal", "fast"], "slow"))
async def test_a_moment_ends_within_a_second_and_leaves_nothing(clock, moment, speed):
    changes, keys = MOMENTS[moment]
    async with at_table(mid_game(**changes), ROOMY, speed=speed, hand_over=False) as player:
        await player.press(*keys)
        await player.until(lambda: any(one._timer for one in clock.motions))

        clock.now = 0.999

        await player.until(lambda: not any(one._timer for one in clock.motions))
        await player.until(lambda: not player.screen.query(Sprite))


@every_moment
@pytest.mark.parametrize(
    ("speed", "level"), sweep([("instant", "full"), ("slow", "none")], ("slow", "none"))
)
async def test_nothing_moves_when_moments_are_off(clock, monkeypatch, moment, speed, level):
    monkeypatch.setattr(constants, "TEXTUAL_ANIMATIONS", level)
    changes, keys = MOMENTS[moment]
    game = mid_game(**changes)
    async with at_table(game, ROOMY, speed=speed, hand_over=False) as player:
        await player.press(*keys)

        assert game.history
        assert not clock.motions and not player.screen.query(Sprite)


async def test_a_key_does_not_wait_for_a_moment(clock):
    game = mid_game(staff=())
    async with at_table(game, ROOMY, speed="slow") as player:
        await player.press("g", "enter")
        await player.until(lambda: player.screen.query(Sprite))

        await player.press("5", "enter")

        assert game.history[-1] == "die 5"


async def test_a_sprite_is_seen_and_its_coming_repaints_only_its_own_place(clock, monkeypatch):
    async with at_table(mid_game(staff=()), ROOMY, speed="slow") as player:
        compositor, frames = player.screen._compositor, []
        monkeypatch.setattr(compositor, "render_full_update", lambda **_: frames.append("whole"))

        await player.press("g", "enter")
        await player.until(lambda: [one for one in player.screen.query(Sprite) if one.region])

        sprite = player.screen.query(Sprite).first()
        assert player.screen.get_widget_at(*sprite.region.offset)[0] is sprite
        assert frames == []
