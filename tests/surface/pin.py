"""`python -m tests.surface.pin` pins what has become public. It never takes a line away."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from gah.packs.reading.sources import bundled_packs
from tests.surface import names, output, play, records, vocabulary

TESTS = Path(__file__).parents[1]
PINNED = TESTS / "surface" / "pinned"
PARTS = {
    TESTS / "public_surface.txt": names.lines,
    PINNED / "records.txt": records.lines,
    PINNED / "output.txt": output.lines,
    PINNED / "play.txt": lambda: play.lines(expected=pinned(PINNED / "play.txt")),
}
PACKS = PINNED / "packs"


def files():
    """Each file that is pinned, or has to be."""
    packs = {*PACKS.glob("*.txt"), *(PACKS / f"{pack}.txt" for pack in bundled_packs())}
    return [*PARTS, *sorted(packs)]


def pinned(file):
    return set(file.read_text("utf-8").splitlines()) if file.exists() else set()


def present(file):
    return PARTS[file]() if file in PARTS else vocabulary.lines_by_pack().get(file.stem, set())


def main():
    with TemporaryDirectory() as home:
        os.environ["GAH_HOME"] = home
        for file in files():
            old, now = pinned(file), present(file)
            file.write_text("".join(f"{line}\n" for line in sorted(old | now)), "utf-8")
            for line in sorted(now - old):
                print(f"{file.name}: {line}")


if __name__ == "__main__":
    main()
