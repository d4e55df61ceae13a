"""What the fault tests run in processes of their own. The first argument names the job."""

import os
import signal
import sys
from itertools import count
from pathlib import Path

from gah.storage.files import disk
from gah.storage.profile import records
from gah.storage.profile.settings import Settings
from gah.storage.save_file import SaveFile
from tests.storage.games import finished, game_after

NOBODY = 65534


def die_at_each_step(folder):
    """In folder N, a process is killed at the Nth line that saving its 21st move runs."""
    game = game_after(19)
    moves = game_after(21).history[19:]
    for step in count():
        if not (child := os.fork()):
            os.environ["GAH_HOME"] = str(Path(folder, str(step)))
            save_file = SaveFile.begin(game)
            game.play(moves[0])
            save_file.save()
            game.play(moves[1])
            sys.settrace(_killer(step))
            os._exit(not save_file.save())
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
    save_file = SaveFile.open(Path(path))
    print("open", flush=True)
    sys.stdin.read()
    save_file.close()


def share_files(name):
    game = finished()
    print("ready", flush=True)
    sys.stdin.readline()
    for number in range(10):
        records.record(game, f"{name}{number}", assisted=False)
        SaveFile.begin(game_after(0)).close()
    settings = Settings.load()
    setattr(settings, name, not getattr(settings, name))
    settings.save()


def play_in_read_only_folder(path, elsewhere):
    SaveFile.begin(game_after(5)).close()  # loads all the code while it can still be read
    SaveFile.open(Path(path)).close()
    Path(path).parent.chmod(0o555)
    if os.getuid() == 0:  # for whom no folder is read-only
        os.setuid(NOBODY)
    save_file = SaveFile.open(Path(path))
    save_file.game.play(save_file.game.legal_moves()[0])
    print(save_file.save(), save_file.problem)
    save_file.save_to(Path(elsewhere))
    print(save_file.save(), save_file.problem)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
