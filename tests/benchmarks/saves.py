"""What saving, opening and listing cost: `python -m tests.benchmarks.saves`."""

import os
import shutil
import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import gah
from gah.storage import saves
from gah.storage.format import content
from gah.storage.save_file import SaveFile
from tests.staging import play_randomly
from tests.storage.games import MODULES

MANY = 1000
REPEATS = 9


def cpu_ms(action):
    start = time.process_time()
    action()
    return (time.process_time() - start) * 1000


def report(what, times):
    print(f"{what:<58}{median(times):7.1f} ms")


def report_repeated(what, action):
    report(what, [cpu_ms(action) for _ in range(REPEATS)])


def main():
    game = gah.new_game(seats=["human"] * 4, packs=MODULES, seed=1)
    save_file = SaveFile.begin(play_randomly(game, until=lambda game: game.view(0).round == 7))
    autosaves, random = [], Random(1)
    for _ in range(2 * REPEATS):
        game.play(random.choice(game.legal_moves()))
        autosaves.append(cpu_ms(save_file.save))
    save_file.close()

    def open_afresh():
        content._compile.cache_clear()
        gah.load(save_file.path)

    report("Autosave in round 7, four seats, every module", autosaves)
    report_repeated("Opening that game, with the code already imported", open_afresh)
    report_repeated("Finding the game to continue, with 1 save", saves.latest_unfinished)
    for number in range(MANY - 1):
        shutil.copy(save_file.path, save_file.path.with_stem(str(number)))
    report_repeated(f"Finding the game to continue, with {MANY:,} saves", saves.latest_unfinished)
    report_repeated(f"Listing {MANY:,} saves", saves.list_saves)


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["GAH_HOME"]:
        main()
