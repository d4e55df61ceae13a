"""What the fault tests run in processes of their own. The first argument names the job."""

import os
import signal
import sys
from itertools import count
from pathlib import Path

from gah.storage import disk, records
from gah.storage.settings import Settings
from gah.storage.sitting import Sitting
from tests.storage.games import finished, game_after

NOBODY = 65534


def die_at_each_step(folder):
    """In folder N, a process is killed at the Nth line that saving its 21st move runs."""
    game = game_after(19)
    moves = game_after(21).history[19:]
    for step in count():
        if not (child := os.fork()):
            os.environ["GAH_HOME"] = str(Path(folder, str(step)))
            sitting = Sitting.begin(game)
            game.play(moves[0])
            sitting.save()
            game.play(moves[1])
            sys.settrace(_killer(step))
            os._exit(not sitting.save())
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(status)


def _killer(step):
    lines = count()

    def trace(frame, event, _):
        if frame.f_code.co_filename != disk.__file__ or frame.f_code.co_name == "companion":
            return None
        if event == "line" and next(lines) == step:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace

    return trace


def hold_open(path):
    sitting = Sitting.open(Path(path))
    print("open", flush=True)
    sys.stdin.read()
    sitting.close()


def share_files(name):
    game = finished()
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(10):
        records.record(game, f"{name}{number}", assisted=False)
        Sitting.begin(game_after(0)).close()
    settings = Settings.load()
    setattr(settings, name, not getattr(settings, name))
    settings.save()


def play_in_read_only_folder(path, elsewhere):
    Sitting.begin(game_after(5)).close()  # loads all the code while it can still be read
    Sitting.open(Path(path)).close()
    Path(path).parent.chmod(0o555)
    if os.getuid() == 0:  # for whom no folder is read-only
        os.setuid(NOBODY)
    sitting = Sitting.open(Path(path))
    sitting.game.play(sitting.game.legal_moves()[0])
    print(sitting.save(), sitting.problem)
    sitting.save_to(Path(elsewhere))
    print(sitting.save(), sitting.problem)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
