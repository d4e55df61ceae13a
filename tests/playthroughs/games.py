"""Seeded whole games of every mix, and their digests.

Only the public API is used, so that any release can play them.
"""

import hashlib
import os
import re
import shutil
import tomllib
from itertools import combinations, cycle, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import gah

DIGESTS = Path(__file__).with_name("digests.txt")
FIRST_RULES = Path(__file__).with_name("first-rules")
PARTS = ("moves", "scores", "log")
GAMES = 200
MODULES = ("ballrooms", "celebrities", "unique-hotels", "start-player", "some-more")
MIXES = [mix for size in range(len(MODULES) + 1) for mix in combinations(MODULES, size)]
LEVELS = {"automa": ("easy", "normal", "hard"), "official": ("easy", "medium", "hard")}
HOTELS = ("random", "hautel-couture", "sushi-resort", "toll-bridge-hotel")
OPPONENT_HOTELS = {"automa": HOTELS, "official": (*HOTELS, "nine-stars-inn")}
PLAYERS = ("human:Ada", "bot:easy", "human", "human:Émile")
KEEN = {"checkin", "claim", "dance", "fill", "give", "hire", "prepare", "serve", "take", "use"}
IDLE = {"done", "end", "pass"}
AIMS = {
    "twenty-krones": r"die (6 as )?4$|gain \d+ krones$|end",
    "emperor-ten": r"die (6 as )?4$|gain \d+ emperor$",
    "twelve-rooms": r"die [34]$|prepare |gain \d+ krones$|end",
    "six-staff": r"die [45]$|hire |gain \d+ krones$|end",
}
"""The moves that lead to each of the easier Politics cards."""


class Playthrough(NamedTuple):
    """One game's setup. Its seed also seeds the choice of moves."""

    seed: int
    seats: tuple[str, ...]
    packs: tuple[str, ...]
    options: dict[str, str]

    def __str__(self):
        options = [f"{key}={value}" for key, value in self.options.items()]
        packs = "+".join(["base", *self.packs])
        return " ".join([f"game {self.seed}:", packs, *self.seats, *options])

    def start(self):
        return gah.new_game(**self._asdict())

    def start_as_recorded(self):
        """With a mod that takes back the rules that have been corrected since."""
        with TemporaryDirectory() as home, patch.dict(os.environ, GAH_HOME=home):
            shutil.copytree(FIRST_RULES, Path(home, "mods", FIRST_RULES.name))
            return self._replace(packs=(*self.packs, FIRST_RULES.name)).start()

    def choices(self, game):
        """The moves on offer, sorted by text, and the one to play, up to the end."""
        random = Random(self.seed)
        keenness = pick(random, (0, 0.7, 0.95, 0.95))
        is_ambitious, aim = random.random() < 0.3, None
        while not game.is_over:
            legal = sorted(game.legal_moves(), key=str)
            if is_ambitious and not aim:
                aim = next((AIMS[c.id] for c in game.view(0).politics if c.id in AIMS), None)
            yield legal, choose(aimed(legal, aim) if aim else legal, random, keenness)


def pick(random, among):
    """Of `Random`, only `random()` is promised to stay the same between Python versions."""
    return among[int(random.random() * len(among))]


def aimed(legal, aim):
    """The moves that claim a Politics card or lead to one, or else all. Chance seldom claims."""
    for wanted in ("claim |checkin ", aim, r"die \d$"):
        if moves := [move for move in legal if re.match(wanted, str(move))]:
            return moves
    return legal


def choose(legal, random, keenness):
    """A random move. A keen player leans to those that check guests in and set off cards."""
    if random.random() >= keenness:
        return pick(random, legal)
    keen = [move for move in legal if move.verb in KEEN]
    return pick(random, keen or [move for move in legal if move.verb not in IDLE] or legal)


def playthroughs():
    """Every mix of modules at every size of table and against both opponents, then solo again."""
    tables = [(mix, size, "") for mix, size in product(MIXES, (2, 3, 4))]
    solo = [(mix, 1, kind) for mix, kind in product(MIXES, LEVELS) if "start-player" not in mix]
    tables += solo + [table for table in tables if table[1] == 2] + solo
    more = cycle([table for table in solo if "unique-hotels" in table[0]])
    tables += [next(more) for _ in range(GAMES - len(tables))]
    return [_playthrough(seed, *table) for seed, table in enumerate(tables)]


def _playthrough(seed, packs, players, opponent):
    random = Random(f"setup {seed}")
    seats = PLAYERS[:players]
    staff = pick(random, ("deal", "first-game") if opponent else ("deal", "first-game", "draft"))
    side = "night" if staff == "first-game" else pick(random, ("night", "day"))
    options = {"base.staff": staff, "base.side": side}
    if opponent:
        seats += (f"{opponent}:{pick(random, LEVELS[opponent])}",)
    if opponent == "automa":
        options["automa.yellow-bonus"] = pick(random, ("off", "on"))
    if opponent and "unique-hotels" in packs:
        options["unique-hotels.opponent"] = pick(random, OPPONENT_HOTELS[opponent])
    return Playthrough(seed, seats, packs, options)


def recorded_digests():
    """The digest of each part, by game."""
    rows = map(str.split, DIGESTS.read_text("utf-8").splitlines()[1:])
    return {int(seed): dict(zip(PARTS, hashes, strict=True)) for seed, *hashes in rows}


def english_log(game):
    """The log as a save has it."""
    with TemporaryDirectory() as folder:
        gah.save(game, path := Path(folder, "game.toml"))
        text = path.read_text("utf-8")
    # Parsing only the end of the file takes a fraction of the time.
    return tomllib.loads(text[text.rindex("\nlog = [") :])["log"]


def transcript(playthrough, game):
    """The lines of each part: the moves on offer and the scores at every step, and the log."""
    moves, scores = [], []
    for legal, move in playthrough.choices(game):
        moves.append(f"{game.seat_to_move}: {', '.join(map(str, legal))}")
        game.play(move)
        scores.append(str(game.scores()))
    return {"moves": moves, "scores": [*scores, str(game.winners)], "log": english_log(game)}


def digests(playthrough, game):
    """A short hash of each part of the transcript."""
    return {
        part: hashlib.sha256("\n".join(lines).encode()).hexdigest()[:10]
        for part, lines in transcript(playthrough, game).items()
    }
