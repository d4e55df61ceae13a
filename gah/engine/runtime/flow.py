"""Plays a move, then resolves all that needs no choice, up to the next question."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gah.engine.model.events import NO_SOURCE
from gah.engine.model.moves import DONE, Move
from gah.engine.model.pieces import Choice
from gah.engine.model.state import NOBODY, STARTS_NEXT, Offer, State, Task
from gah.engine.procedure import final_steps, turn
from gah.engine.runtime.runaway import (
    MAX_CHAIN,
    MAX_MOVES_IN_STEP,
    MAX_PENDING,
    cut_short,
    endless_chain,
)
from gah.engine.runtime.table import Table
from gah.engine.vocabulary.effects.control import Collect
from gah.engine.vocabulary.missed import missed_facts


class Flow:
    """Moves a state on. It trusts that the moves it is given are legal."""

    __slots__ = ("state", "tables")

    def __init__(self, state: State) -> None:
        self.state = state
        self.tables = [Table(state, seat) for seat in range(len(state.players))]

    def play(self, move: Move) -> None:
        """Play a legal move."""
        state = self.state
        if state.stack:
            self._answer(move)
        else:
            state.turn.begun = True
            for offer in state.offers:
                if move in offer.moves:
                    self._play_offer(offer, move)
                    break
            else:
                state.source = NO_SOURCE
                turn.PLAYS[move.verb](self.tables[state.to_move], move)
        state.moves_in_step += 1
        if not state.moves_in_step % MAX_MOVES_IN_STEP:  # the die and `end` may run away in turn
            cut_short(state)
        self.settle()

    def settle(self) -> None:
        """Go on until a seat has to choose, or the game is over."""
        state = self.state
        for _ in range(MAX_CHAIN):
            if state.now or state.later or state.first:
                self._stack_new_tasks()
            if state.stack:
                frame = state.stack[-1]
                if self._work_alone(frame[0]) if len(frame) == 1 else self._work(frame):
                    if not state.players[state.to_move].is_opponent:
                        return
                    self._answer(state.legal[0])
            elif state.turn.seat != NOBODY:
                if state.by_source:
                    state.by_source = {}
                state.source = NO_SOURCE
                state.to_move = state.turn.seat
                table = self.tables[state.to_move]
                if state.moves_in_step >= MAX_MOVES_IN_STEP:
                    state.legal, state.offers = turn.closing_moves(table), ()
                elif table._me.powers.bans:
                    state.legal, state.offers = turn.allowed_moves(table)
                else:
                    state.legal, state.offers = turn.list_moves(table)
                return
            elif state.winners:
                state.to_move, state.legal, state.offers = NOBODY, (), ()
                return
            else:
                self._run_step()
        raise endless_chain(state)

    def _stack_new_tasks(self) -> None:
        state = self.state
        if state.later:
            state.stack += reversed(state.later)
            state.later = []
        if state.now:
            if len(state.now) > MAX_PENDING:
                raise endless_chain(state)
            state.stack.append(tuple(state.now))
            state.now = []
        if state.first:
            state.stack.append(tuple(state.first))
            state.first = []

    def _run_step(self) -> None:
        state = self.state
        steps = state.rules.registry.steps
        state.source, state.by_source, state.moves_in_step = NO_SOURCE, {}, 0
        # A step is left only now, so that its questions were asked within its own round.
        if state.step_is_done:
            if state.step == len(steps) - 1:
                final_steps.end_game(self.tables[state.start])
                return
            state.step += 1
            if steps[state.step].phase == "final" and steps[state.step - 1].phase == "round":
                self._end_round()
        state.step_is_done = not steps[state.step].run(self.tables[state.start])

    def _end_round(self) -> None:
        state = self.state
        if state.round < state.rules.numbers.rounds:
            state.round += 1
            state.step = state.rules.first_steps["round"]
            claims = [player.tallies.get(("round", STARTS_NEXT), 0) for player in state.players]
            if any(claims):
                state.start = claims.index(max(claims))
            state.clear_tallies("round")

    def _work(self, frame: Sequence[Task]) -> bool:
        """Resolve one task of the top frame, or return True with its question open."""
        state = self.state
        capped = []
        for task in frame:
            if not task.effect.asks:
                state.source = task.source
                if not task.effect.is_capped(self.tables[task.seat]):
                    self._resolve(task)
                    return False
                capped.append(task)
        offers = self._offers(frame)
        if not offers:
            if capped:
                self._resolve(capped[0])
            else:
                for task in state.stack.pop():
                    self._miss(task.choice, task)
            return False
        seat = offers[0].task.seat
        is_optional = all(offer.choice.optional for offer in offers)
        for task in capped:
            if task.seat == seat:
                collect = Collect(task.effect)
                offers.append(Offer(collect, task, collect.moves(self.tables[seat])))
        if len(offers) > 1:
            offers = _name_rivals(offers)
        legal = [move for offer in offers for move in offer.moves]
        if is_optional:
            legal.append(DONE)
        state.to_move, state.legal, state.offers = seat, legal, offers
        if len(legal) > 1:
            return True
        self._answer(legal[0])
        return False

    def _work_alone(self, task: Task) -> bool:
        """The same for a frame of one task, as most are, which has no order to settle."""
        state, choice, table = self.state, task.effect, self.tables[task.seat]
        state.source = task.source
        if not isinstance(choice, Choice):
            state.stack.pop()
            choice.resolve(table)
            return False
        moves = table.allowed(choice) if table._me.powers.bans else choice.moves(table)
        if len(moves) > 1 or (moves and choice.optional):
            state.to_move, state.offers = task.seat, [Offer(choice, task, moves)]
            state.legal = [*moves, DONE] if choice.optional else moves
            return True
        state.stack.pop()
        if moves:
            choice.play(table, moves[0])
        else:
            self._miss(choice, task)
        return False

    def _miss(self, choice: Choice, task: Task) -> None:
        if choice._is_missed and choice.optional:
            facts = missed_facts(choice, self.state.rules)
            self.tables[task.seat].emit("missed", facts, source=task.source)

    def _offers(self, frame: Sequence[Task]) -> list[Offer]:
        """The choices of the first seat that has any. Equal ones are offered once."""
        offers: list[Offer] = []
        for task in frame:
            if not task.effect.asks:
                continue
            if offers and (
                task.seat != offers[0].task.seat or any(o.choice == task.effect for o in offers)
            ):
                continue
            self.state.source = task.source
            choice, table = task.choice, self.tables[task.seat]
            if moves := table.allowed(choice) if table._me.powers.bans else choice.moves(table):
                offers.append(Offer(choice, task, moves))
        return offers

    def _resolve(self, task: Task) -> None:
        """What an automatic effect brings joins the rest of its frame."""
        state = self.state
        state.now = [other for other in state.stack.pop() if other is not task]
        state.source = task.source
        task.effect.resolve(self.tables[task.seat])

    def _answer(self, move: Move) -> None:
        """What a move brings is finished before the rest of its frame."""
        state = self.state
        frame = state.stack.pop()
        for offer in state.offers:
            if move in offer.moves:
                if len(frame) > 1:
                    state.stack.append(tuple([task for task in frame if task is not offer.task]))
                self._play_offer(offer, move)
                return
        for task in frame:
            if task.seat != state.to_move or not (task.effect.asks and task.choice.optional):
                state.now.append(task)

    def _play_offer(self, offer: Offer, move: Move) -> None:
        self.state.source = offer.task.source
        plain = Move(move.verb, move.args) if move.via else move
        offer.choice.play(self.tables[offer.task.seat], plain)


def _name_rivals(offers: list[Offer]) -> list[Offer]:
    """Where two benefits allow the same move, make all their moves name the benefit."""
    rivals = Counter(move for offer in offers for move in offer.moves)
    seen: Counter[str] = Counter()
    named = []
    for offer in offers:
        if any(rivals[move] > 1 for move in offer.moves):
            name = offer.task.source.id or "bonus"
            seen[name] += 1
            via = name if seen[name] == 1 else f"{name}-{seen[name]}"
            offer = replace(offer, moves=[move._replace(via=via) for move in offer.moves])
        named.append(offer)
    return named
