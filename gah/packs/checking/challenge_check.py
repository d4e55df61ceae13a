"""Starts each of a pack's challenges, replays its solution, and plays it at random."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from random import Random

from gah.engine.back_doors import tell, timeline_of
from gah.engine.challenges.entries import PLAYER, challenge_of
from gah.engine.challenges.goals import standings
from gah.engine.challenges.script import Script
from gah.engine.game import Game
from gah.engine.model.errors import GahError, IllegalMove
from gah.engine.runtime.position import Position
from gah.packs.checking.lessons import lesson_notes
from gah.packs.checking.trial import MAX_MOVES, PANEL_WIDTH
from gah.packs.loading.challenges import challenge_game
from gah.packs.loading.plugins import failure
from gah.packs.reading.challenge_list import FoundChallenge, read_challenges
from gah.packs.reading.faults import MAX_FAULTS, Fault, FaultyPack
from gah.packs.reading.pack import Pack
from gah.text.quoting import nearest, quoted

RANDOM_GAMES = 2


class ChallengeCheck:
    """Only `faults` keep a challenge from being played or solved."""

    def __init__(self, pack: Pack, known: Mapping[str, Pack]) -> None:
        listed = read_challenges(pack)
        self.faults = list(listed.faults)
        self.notes = list(_out_of_reach(listed.challenges))
        self.games = self.solved = 0
        for found in listed.challenges:
            if len(self.faults) < MAX_FAULTS and set(found.billing.needs) <= known.keys():
                try:
                    self._check(found, challenge_game(found.edit, known))
                except FaultyPack as error:
                    self.faults += error.faults
                except GahError as error:
                    self.faults.append(found.edit.fault("", str(error)))
                except Exception as error:  # plugins run here, on notes that they did not write
                    self.faults.append(found.edit.fault("", f"a game failed: {failure(error)}"))

    def _check(self, found: FoundChallenge, game: Game) -> None:
        edit, challenge = found.edit, challenge_of(timeline_of(game).state.rules)
        if game.is_over:
            raise FaultyPack([edit.fault("stop_after", "ends the game before the first move")])
        for seed in range(RANDOM_GAMES):
            _play_at_random(game.copy(), Random(seed))
            self.games += 1
        if challenge.steps:
            script = Script(timeline_of(game).state, challenge.steps)
            if script.faults:
                raise FaultyPack([edit.fault(*fault) for fault in script.faults])
            self.notes += (edit.fault(*note) for note in lesson_notes(challenge.steps, script))
        if moves := challenge.solution_moves:
            if problem := why_not_solved(game, moves):
                raise FaultyPack(
                    [edit.fault("solution" if challenge.solution else "steps", problem)]
                )
            self.solved += 1
        elif challenge.goals:
            self.notes.append(edit.fault("", "has no `solution` to show that its stars can be won"))
        elif found.set.section != "daily":
            self.notes.append(edit.fault("", "has no `goals`, so it earns no stars"))


def why_not_solved(game: Game, moves: list[str]) -> str | None:
    """Play moves on a new game of a challenge, and say why they do not earn every star."""
    for number, move in enumerate(moves, 1):
        if game.is_over:
            return f"the game is over before move {number}, {quoted(move)}; drop the rest"
        try:
            game.play(move)
        except IllegalMove as error:
            close = nearest(move, map(str, game.legal_moves()))
            return f"move {number}: {error}" + (f" Did you mean {close!r}?" if close else "")
    if not game.is_over:
        return f"stops before the end; it could go on with {str(game.legal_moves()[-1])!r}"
    goals = standings(Position(timeline_of(game).state, PLAYER))
    missed = (f"{goal.text} ({goal.progress or 'too late'})" for goal in goals if not goal.is_met)
    return f"does not meet: {text}" if (text := "; ".join(missed)) else None


def _play_at_random(game: Game, random: Random) -> None:
    for _ in range(MAX_MOVES):
        position = Position(state := timeline_of(game).state, PLAYER)
        if not state.turn.begun:
            for panel in state.rules.registry.panels.values():
                panel.draw(position, PANEL_WIDTH)
        if game.is_over:
            return
        for event in game.play(random.choice(game.legal_moves())):
            tell(event, position)


def _out_of_reach(challenges: tuple[FoundChallenge, ...]) -> Iterator[Fault]:
    """Those that ask for more stars than all that open before them can give."""
    earned: dict[str, int] = {}
    for found in sorted(challenges, key=lambda found: found.billing.opens_at):
        stars = earned.get(found.set.section, 0)
        if found.billing.opens_at > stars:
            yield found.edit.fault("opens_at", f"never opens: only {stars} can be earned before it")
        else:
            earned[found.set.section] = stars + found.most
