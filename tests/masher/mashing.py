"""Where a run starts, and what is done to it."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

from tests.masher.inputs import BAD_BYTES, Inputs
from tests.masher.sitting import Fault, Quit, Sitting, check_files, environment_in

MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
TABLES = {
    "modules": {"seats": ["human", "automa:easy"], "packs": MODULES},
    "draft": {"seats": ["human:Ada", "human:Bo", "bot:random"], "options": {"base.staff": "draft"}},
    "four seats": {
        "seats": ["human:Ada", "bot:random", "human:[/", "human:山田"],
        "packs": MODULES,
    },
    "official": {"seats": ["human", "official:medium"], "packs": MODULES},
}
STARTS = ("title", *TABLES)
BURSTS_BETWEEN_LOOKS = 40


def _arguments(python, start, random, scratch):
    """There is always a save: of a new game, of one under way, or of one that is about to end."""
    table = TABLES.get(start) or random.choice(list(TABLES.values()))
    plan = json.dumps([table, random.choice([0, 0, 1, 3, 5, 99]), random.randrange(10**6)])
    (scratch / "saves").mkdir()
    command = [python, "-B", "-P", Path(__file__).with_name("first_save.py"), plan]
    subprocess.run(command, cwd=scratch, env=environment_in(scratch), check=True)
    speed = random.choice(["instant", "instant", "fast"])
    (scratch / "settings.toml").write_text(f'speed = "{speed}"\n', encoding="utf-8")
    return [] if start == "title" else ["resume", "saves/mashed.toml"]


def mash(python, seed, events, scratch, counts: Counter):
    """Send so many events, unless they quit the app sooner, and then SIGTERM. Raises `Fault`."""
    random = Random(seed)
    arguments = _arguments(python, STARTS[seed % len(STARTS)], random, scratch)
    inputs, goal = Inputs(random), counts.total() + events
    with Sitting(python, arguments, scratch) as sitting:
        sitting.await_start()
        _send_bad_bytes(sitting)
        try:
            while counts.total() < goal:
                sent = Counter()
                for _ in range(BURSTS_BETWEEN_LOOKS):
                    burst = inputs.burst()
                    sitting.send([event for _, event in burst])
                    sent.update(kind for kind, _ in burst)
                    sitting.rest()
                sitting.look()
                counts += sent  # only what the app is known to have read
            sitting.send([event for _, event in inputs.burst()])
            sitting.terminate()
        except Quit:
            pass
        check_files(scratch)


def _send_bad_bytes(sitting):
    """On their own, since among keys a silent end could not be told from `q`."""
    try:
        sitting.send(BAD_BYTES)
        sitting.look()
    except Quit:
        raise Fault("crash: bad bytes ended it in silence") from None
