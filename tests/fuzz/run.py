"""The long run: `python -m tests.fuzz.run saves --seconds 600`.

Each finding is printed with its case number. `--first N --seconds 0` runs that case again.
"""

import argparse
import os
import signal
import sys
import time
import traceback
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.fuzz.targets import TARGETS

HANG_SECONDS = 10


class Hang(BaseException):
    """Not an Exception, so that nothing under test can swallow it."""


def hang(*_):
    raise Hang(f"one case took {HANG_SECONDS} CPU-seconds")


def run_case(target, number):
    with TemporaryDirectory() as home:
        os.environ["GAH_HOME"] = home
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGVTALRM, hang)
            signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
        return TARGETS[target](Random(number), Path(home))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--first", type=int, default=1000, help="the number of the first case")
    args = parser.parse_args()
    deadline, accepted, findings = time.monotonic() + args.seconds, 0, set()
    for number in count(args.first):
        try:
            accepted += run_case(args.target, number)
        except (Exception, Hang) as error:
            place = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)[-2:]]
            if (finding := (type(error), *place)) not in findings:
                findings.add(finding)
                print(f"Case {number}:\n{traceback.format_exc(-6)[-3000:]}", flush=True)
        if time.monotonic() >= deadline:
            break
    print(
        f"{args.target}: {number - args.first + 1} cases in {time.process_time():.0f} CPU-seconds, "
        f"{accepted} accepted, {len(findings)} findings"
    )
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main())
