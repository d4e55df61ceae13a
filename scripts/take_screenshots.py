"""Have the app make the README's pictures and recording: `python scripts/take_screenshots.py`."""

import asyncio
import os
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import pairwise
from pathlib import Path
from time import monotonic

from photograph import Lines, lines_of, picture
from PIL import Image
from textual.events import Key

import gah
from gah.bots.seats import next_moves
from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import challenge_of
from gah.session import Session
from gah.session.career import load_career
from gah.storage.profile.progress import record_attempt
from gah.tui.app import GahApp

MODULES = ["ballrooms", "celebrities", "unique-hotels", "some-more"]
SEED = 4
SCREENS = Path(__file__).parents[1] / "docs" / "screens"
PRESSES, PAUSE, FRAME = 16, 1.4, 0.04
"""The recording: how often Enter is pressed, the seconds after each, and those between frames."""


def played_to(round: int, packs: Sequence[str] = (), rival: str = "automa:easy") -> gah.Game:
    """A solo game as the player's first turn of a round begins; past the last, a finished one."""
    game = gah.new_game(seats=["human:Ada", rival], packs=packs, seed=SEED)
    while not game.is_over and (game.view(0).round < round or not _has_a_die(game)):
        game.play(*next_moves("strong", game.view(0), SEED))
    return game


def _has_a_die(game: gah.Game) -> bool:
    return any(move.verb == "die" for move in game.legal_moves())


@asynccontextmanager
async def opened(game: gah.Game | None, size: tuple[int, int]) -> AsyncIterator[GahApp]:
    """The app at a game's table, or at the title."""
    app = GahApp(Session.begin(game) if game else None)
    async with app.run_test(size=size):
        await asyncio.sleep(PAUSE)
        yield app
    app.put_game_away()


async def shoot(name: str, game: gah.Game | None, size: tuple[int, int], *keys: str) -> None:
    """Save the screen as it is after some keys."""
    async with opened(game, size) as app:
        for key in keys:
            app.post_message(Key(key, key if len(key) == 1 else None))
            await asyncio.sleep(PAUSE)
        picture(lines_of(app)).quantize(256).save(SCREENS / f"{name}.png", optimize=True)


async def record(name: str, game: gah.Game, size: tuple[int, int]) -> None:
    """Play on by Enter alone, in real time."""
    frames: list[tuple[float, Lines]] = []
    async with opened(game, size) as app:
        for _ in range(PRESSES):
            until = monotonic() + PAUSE
            while monotonic() < until:
                until = monotonic() + PAUSE if _is_telling(app) else until
                lines = lines_of(app)  # none while a dialog is opening
                if lines and (not frames or lines != frames[-1][1]):
                    frames.append((monotonic(), lines))
                await asyncio.sleep(FRAME)
            app.post_message(Key("enter", None))
    times = [*(time for time, _ in frames), frames[-1][0] + 2 * PAUSE]
    pictures = [picture(lines) for _, lines in frames]
    palette = pictures[0].quantize(255)  # one for all, so that only what moves is stored
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    durations = [round(1000 * (end - start)) for start, end in pairwise(times)]
    first.save(SCREENS / f"{name}.gif", append_images=rest, duration=durations, loop=0)


def _is_telling(app: GahApp) -> bool:
    director = getattr(app.screen, "director", None)
    return bool(director and director.is_telling)


def earn_stars(challenges: int) -> None:
    """Finish the first of the season's challenges by their solutions."""
    road = load_career().chapters("campaign")
    for each in [each for chapter in road for each in chapter.challenges][:challenges]:
        game = gah.new_game(challenge=each.id)
        game.play(*challenge_of(timeline_of(game).state.rules).solution_moves)
        record_attempt(game, each.id, assisted=False)


async def main() -> None:
    """Make them all."""
    await shoot("title", None, (120, 36))
    await shoot("table", played_to(5), (120, 36))
    await shoot("small", played_to(5), (80, 24))
    await shoot("modules", played_to(5, MODULES, "official:medium"), (180, 50))
    await shoot("results", played_to(8), (120, 36))
    await record("playing", played_to(3), (120, 36))
    earn_stars(8)
    await shoot("season", None, (120, 36), "v")


if __name__ == "__main__":
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor", LANG="C.UTF-8")
    with tempfile.TemporaryDirectory() as os.environ["GAH_HOME"]:
        asyncio.run(main())
