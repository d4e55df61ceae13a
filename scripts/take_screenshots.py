"""Take the README's screenshots with the app itself: `python scripts/take_screenshots.py`."""

import asyncio
import os
import tempfile
from pathlib import Path

import gah
from gah.bots.seats import next_moves
from gah.session import Session
from gah.tui.app import GahApp

MODULES = ["ballrooms", "celebrities", "unique-hotels", "some-more"]
SEED = 4
SCREENS = Path(__file__).parents[1] / "docs" / "screens"


def played_to(round: int, packs: list[str]) -> gah.Game:
    """A solo game as the player's first turn of a round begins; past the last, a finished one."""
    game = gah.new_game(seats=["human", "automa:easy"], packs=packs, seed=SEED)
    while not game.is_over and game.view(0).round < round:
        game.play(*next_moves("strong", game.view(0), SEED))
    return game


async def shoot(name: str, game: gah.Game, size: tuple[int, int]) -> None:
    """Open a game and save the screen."""
    app = GahApp(Session.begin(game))
    async with app.run_test(size=size) as pilot:
        await pilot.pause(0.5)
        (SCREENS / f"{name}.svg").write_text(app.export_screenshot(), "utf-8")
    app.put_game_away()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["GAH_HOME"]:
        asyncio.run(shoot("table", played_to(3, []), (120, 36)))
        asyncio.run(shoot("small", played_to(5, []), (80, 24)))
        asyncio.run(shoot("modules", played_to(5, MODULES), (150, 44)))
        asyncio.run(shoot("results", played_to(8, []), (100, 30)))
