"""A state machine over play, undo, copy, save and load, with any modules, seats and options."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import gah
from tests.playthroughs.games import playthroughs
from tests.properties import invariants
from tests.properties.strategies import Curious, among, examples, player, players, setups
from tests.storage.games import facts
from tests.sweeps import sweep

while_playing = precondition(lambda twins: not twins.game.is_over)


class Twins(RuleBasedStateMachine):
    """`game` is only ever played straight. Its `twin` is also undone, copied and reloaded."""

    @initialize(setup=setups())
    def start(self, setup):
        self.setup = setup
        self.game, self.twin = setup.start(), setup.start()
        self.plays = []
        self.left_behind = []

    def _step(self, move):
        invariants.check_moves(self.game)
        invariants.check_accounts(self.game)
        assert self.twin.legal_moves() == self.game.legal_moves()
        assert self.twin.play(str(move)) == self.game.play(move)
        self.plays.append([move])

    @while_playing
    @rule(player=players, moves=among([1, 3, 10, 25, 60]))
    def play(self, player, moves):
        invariants.check_words(self.game, player(self.game.legal_moves()))
        for _ in range(moves):
            if not self.game.is_over:
                self._step(player(self.game.legal_moves()))

    @while_playing
    @rule(player=players, moves=st.integers(2, 6), is_spoilt=st.booleans())
    def play_at_once(self, player, moves, is_spoilt):
        """Several moves in one call are one play, and one bad move refuses them all."""
        scout, play = self.game.copy(), []
        while len(play) < moves and not scout.is_over:
            play.append(player(scout.legal_moves()))
            scout.play(play[-1])
        if is_spoilt:
            with pytest.raises(gah.IllegalMove):
                self.twin.play(*play, "nonsense")
        else:
            assert self.twin.play(*play) == self.game.play(*play)
            self.plays.append(play)

    @rule(plays=st.integers(1, 5))
    def undo(self, plays):
        """The twin goes back; the game is played again from the start, up to the same place."""
        for _ in range(plays):
            if self.plays:
                self.twin.undo()
                self.plays.pop()
            else:
                with pytest.raises(gah.IllegalMove):
                    self.twin.undo()
        self.game = self.setup.start()
        for play in self.plays:
            self.game.play(*play)

    @rule(player=players, keeps_the_copy=st.booleans())
    def copy(self, player, keeps_the_copy):
        """One of the two goes its own way, and is then left behind."""
        other = self.twin.copy()
        if keeps_the_copy:
            other, self.twin = self.twin, other
        if other.history:
            other.undo()
        for _ in range(4):
            if not other.is_over:
                other.play(player(other.legal_moves()))
        self.left_behind.append((other, frozen(other)))

    @rule()
    def save_and_load(self):
        with TemporaryDirectory() as folder:
            gah.save(self.twin, path := Path(folder, "game.toml"))
            self.twin = gah.load(path)

    @rule(player=players)
    def finish(self, player):
        while not self.game.is_over:
            self._step(player(self.game.legal_moves()))
        invariants.check_ending(self.twin)

    @invariant()
    def the_twin_is_the_same_game(self):
        assert invariants.whole(self.twin) == invariants.whole(self.game)

    @invariant()
    def accounts_add_up(self):
        invariants.check_moves(self.twin)
        invariants.check_accounts(self.twin)

    @invariant()
    def views_hold_no_secrets(self):
        invariants.check_secrets(self.twin, len(self.plays) % len(self.setup.seats))

    @invariant()
    def copies_are_independent(self):
        assert all(frozen(game) == then for game, then in self.left_behind)


def frozen(game):
    """A position as text, which shares nothing with the game."""
    return repr((facts(game), game.history))


TestAnyGame = Twins.TestCase
# Shrinking whole games takes minutes, and twenty steps are few enough to read as they are.
TestAnyGame.settings = settings(examples(25), stateful_step_count=20, phases=[Phase.generate])

EVERY_TABLE = {
    (game.packs, tuple(seat.partition(":")[0] for seat in game.seats)): game
    for game in playthroughs()
}
TABLES = list(EVERY_TABLE.values())
TABLES += [Curious(*table._replace(seed=1000 + table.seed)) for table in TABLES[::12]]


@pytest.mark.parametrize("setup", sweep(TABLES, *TABLES[::9]), ids=lambda setup: str(setup.seed))
def test_a_whole_game_at_every_table(setup):
    """Fixed runs of the machine, so that no mix of modules and seats is left to chance."""
    twins, chooser = Twins(), player(setup.seed)
    twins.start(setup)
    detours = [
        lambda: twins.copy(chooser, keeps_the_copy=True),
        lambda: twins.undo(plays=1),
        lambda: twins.copy(chooser, keeps_the_copy=False),
        twins.save_and_load,
    ]
    for lap in count(setup.seed):
        for _ in range(3):
            if not twins.game.is_over:
                twins.play(chooser, moves=9)
        if twins.game.is_over:
            break
        detours[lap % len(detours)]()
        twins.the_twin_is_the_same_game()
        twins.views_hold_no_secrets()
    twins.finish(chooser)
    twins.the_twin_is_the_same_game()
    twins.accounts_add_up()
    twins.copies_are_independent()
