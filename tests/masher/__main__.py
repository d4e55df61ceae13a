"""Sends random input to gah until so many events have been read, and prints each fault."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.masher.mashing import mash
from tests.masher.sitting import Fault

MOST_FAULTS = 10


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.masher", description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--each", type=int, default=1000, help="the most events in one run")
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--python", default=sys.executable, help="one that has gah installed")
    options = parser.parse_args()
    counts, runs, faults = Counter(), 0, 0
    while counts.total() < options.events and faults < MOST_FAULTS:
        seed, runs = options.seed + runs, runs + 1
        with TemporaryDirectory(prefix="gah-masher-") as scratch:
            try:
                mash(options.python, seed, options.each, Path(scratch), counts)
            except Fault as fault:
                faults += 1
                print(f"Seed {seed}: {fault}")
        print(f"{runs} runs, {faults} faults, {counts.total()} events: {dict(counts)}", flush=True)
    return 1 if faults else 0


sys.exit(main())
