"""Record the digests in tests/playthroughs, from the gah that this Python has installed."""

import argparse
import runpy
from pathlib import Path

# By path: with the checkout on `sys.path`, its gah would hide an installed release.
GAMES = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "playthroughs" / "games.py"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", type=int, metavar="GAME", help="print one game in full instead")
    shown = parser.parse_args().show
    playthroughs = GAMES["playthroughs"]()
    if shown is None:
        rows = [["game", *GAMES["PARTS"]]]
        for game in playthroughs:
            digests = GAMES["digests"](game, game.start_as_recorded())
            rows.append([str(game.seed), *digests.values()])
        GAMES["DIGESTS"].write_text("".join(" ".join(row) + "\n" for row in rows), "utf-8")
    elif shown in range(len(playthroughs)):
        print(game := playthroughs[shown])
        for part, lines in GAMES["transcript"](game, game.start_as_recorded()).items():
            print(f"\n[{part}]", *lines, sep="\n")
    else:
        parser.error(f"there is no game {shown}; they are 0 to {len(playthroughs) - 1}")


if __name__ == "__main__":
    main()
