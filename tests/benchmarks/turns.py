"""How many keys a turn takes.

python -m tests.benchmarks.turns [--games 3]
"""

import argparse
import asyncio
import os
import tempfile
from collections import deque
from statistics import median

import gah
from gah.bots.search.quick_choice import suggest
from gah.bots.seats import next_moves
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import DONE, END
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.app import GahApp
from gah.tui.table.choosing.routes import boost_of
from gah.tui.table.dialogs.items import ItemsDialog
from tests.benchmarks.app import SEATS, USUAL_SIZE


class Typist:
    """Makes given moves at the table with as few keys as it can find, and counts them."""

    LOOKS = ("up", "down", "left", "right", "tab", *"ghcsp123456")

    def __init__(self, pilot):
        self.pilot, self.screen, self.keys = pilot, pilot.app.screen, 0

    async def press(self, key):
        self.keys += 1
        await self._run(key)
        await self.pilot.pause(0)

    async def _run(self, key):
        app = self.screen.app
        await app.run_action(app.screen.active_bindings[key].binding.action, app.screen)

    async def go_to(self, goals):
        chooser = self.screen.chooser
        ways, queue = {chooser.cursor: 0}, deque([chooser.cursor])
        looks = [key for key in self.LOOKS if not (chooser.picked and key.isdigit())]
        while not (found := [spot for spot in ways if spot in goals]):
            here = queue.popleft()
            for key in looks:
                self.screen.point_at(here)
                await self._run(key)
                if chooser.cursor not in ways:
                    ways[chooser.cursor] = ways[here] + 1
                    queue.append(chooser.cursor)
        self.keys += ways[found[0]]
        self.screen.point_at(found[0])

    async def fill_in(self, dialog, moves):
        handout = dialog.handout
        wanted = [m for m in moves if self.screen.chooser.question.is_about_items(m)]
        split = handout.splits.get(wanted[0], {}) if wanted else {}
        gifts = [move.args for move in wanted]
        for row, entry in enumerate(dialog.sheet.entries if split else ()):
            while entry in handout.kinds and (
                gap := split.get(entry, 0) - handout.amounts.get(entry, 0)
            ):
                await self._adjust(dialog, row, gap)
        for row, entry in enumerate(dialog.sheet.entries):
            for _ in range(abs(gap := gifts.count(entry) - handout.given[entry])):
                await self._adjust(dialog, row, gap)
        await self.press("enter")

    async def _adjust(self, dialog, row, gap):
        while dialog.sheet.at != row:
            await self.press("down" if row > dialog.sheet.at else "up")
        await self.press("right" if gap > 0 else "left")

    async def make(self, moves):
        """The first of the moves, and those of the rest that belong to its dialog."""
        while not self.screen.chooser.question:  # a scoring waits to be read
            await self.press("enter")
        screen, move, asked = self.screen, moves[0], self.screen.director.watcher.number
        count = next(
            (n for n, m in enumerate(moves[1:], 1) if m.verb not in ("gain", "give")), None
        )
        while screen.director.watcher.number == asked:
            chooser, dialog = screen.chooser, None if screen.is_active else screen.app.screen
            if isinstance(dialog, ItemsDialog):
                await self.fill_in(dialog, moves[:count])
            elif dialog:
                await self.press("enter")
            elif move in (END, DONE) and move != chooser.suggestion:
                await self.press("e" if move == END else "x")
            else:
                step = len(chooser.picked)
                paths = [path for path, m in chooser.routes if m == move]
                await self.go_to({p[step] for p in paths if p[:step] == chooser.picked})
                if (boost := boost_of(move)) and boost[1] != (boost[0] in chooser.boosted):
                    await self.press("b")
                await self.press("enter")


async def count_keys(seed, decide):
    """The keys of each turn of a game, with those for any scoring that follows it."""
    game, counts = gah.new_game(seats=SEATS, seed=seed), []
    app = GahApp(Session.begin(game))
    async with app.run_test(size=USUAL_SIZE) as pilot:
        await pilot.pause()
        typist = Typist(pilot)
        while not game.is_over:
            is_setup = timeline_of(game).state.phase == "setup"
            await typist.make(decide(game.view(0), seed))
            if is_setup or game.history[-1] in ("end", "pass"):
                counts += [typist.keys] * (not is_setup)
                typist.keys = 0
        await pilot.pause()  # the results open by themselves
    app.put_game_away()
    return counts


def sensible_moves(view, seed):
    moves = [suggest(view)]
    while (view := view.preview(moves[-1]).view) and view.legal_moves:
        if (move := suggest(view)).verb not in ("gain", "give"):
            break
        moves.append(move)
    return moves


def measure_turns(games):
    for name, decide in {
        "a rule of thumb's choices": sensible_moves,
        "the easy bot's choices": lambda view, seed: next_moves("easy", view, seed),
    }.items():
        counts = [n for seed in range(games) for n in asyncio.run(count_keys(seed, decide))]
        print(
            f"keys a turn, {name}: median {median(counts):g}, "
            f"most {max(counts)} ({len(counts)} turns)"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=3, help="games whose keys are counted")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as home:
        os.environ["GAH_HOME"] = home
        Settings(speed="instant").save()
        measure_turns(games)


if __name__ == "__main__":
    main()
