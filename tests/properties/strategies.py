"""Hypothesis strategies for setups and players."""

from functools import partial
from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from gah.engine.model.seating import MAX_SEED
from gah.packs.checking.checkup import known_with
from gah.packs.checking.trial import showcase
from gah.packs.loading.catalog import available_packs, valid_seats
from gah.packs.reading.pack import read_pack
from tests.packs.mods import DOCS
from tests.playthroughs.games import MIXES, OPPONENT_HOTELS, Playthrough, choose

INSTALLED_MIXES = [mix for mix in MIXES if set(mix) <= set(available_packs())]
PLAYERS = ["human", "human:Ada", "human:山田", *(s for s in valid_seats() if s.startswith("bot"))]
OPPONENTS = [seat for seat in valid_seats() if seat.partition(":")[0] in OPPONENT_HOTELS]


class Curious(Playthrough):
    """A game that deals the cards of the example `curiosities` first."""

    def start(self):
        pack = read_pack(DOCS / "examples" / "curiosities")
        return showcase(pack, known_with(pack), self.seats, self.packs, self.seed, self.options)


def examples(quick):
    """Settings for this many examples in the quick profile, and as many more as another asks."""
    scale = settings().max_examples / settings.get_profile("quick").max_examples
    return settings(max_examples=round(quick * scale))


def among(values):
    """Any of these, with none of the lean to small numbers that `integers` has."""
    return st.sampled_from(list(values))


def player(seed, keenness=0.8):
    """Chooses among legal moves. A game has too many choices to draw and shrink each one."""
    return partial(choose, random=Random(seed), keenness=keenness)


seeds = st.integers(0, MAX_SEED)
players = st.builds(player, st.integers(0, 2**32), among([0.8, 0.95, 0]))


@st.composite
def setups(draw):
    """Any modules, seats and options that the rules allow, with cards that bend them or without."""
    packs = draw(among(INSTALLED_MIXES))
    is_solo = bool(OPPONENTS) and "start-player" not in packs and draw(st.booleans())
    opponent = draw(among(OPPONENTS)) if is_solo else ""
    kind = opponent.partition(":")[0]
    ways = ["deal", "first-game"] if kind == "official" else ["deal", "first-game", "draft"]
    staff = draw(among(ways))
    side = "night" if staff == "first-game" else draw(among(["night", "day"]))
    options = {"base.staff": staff, "base.side": side}
    if is_solo:
        seats = draw(st.permutations([draw(among(PLAYERS)), opponent]))
        if kind == "automa":
            options["automa.yellow-bonus"] = draw(among(["off", "on"]))
            options["automa.side"] = draw(among(["night", "same"]))
        if "unique-hotels" in packs:
            options["unique-hotels.opponent"] = draw(among(OPPONENT_HOTELS[kind]))
    else:
        seats = draw(st.lists(among(PLAYERS), min_size=2, max_size=4))
    return draw(among([Playthrough, Curious]))(draw(seeds), tuple(seats), packs, options)
