"""Final scoring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gah.engine.model.entries import VP
from gah.engine.model.events import Event, Source
from gah.engine.model.pieces import Effect
from gah.engine.model.state import NAMED_WINNER, Turn
from gah.engine.vocabulary import sources

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.table import Table


class EarlyEnd(Effect):
    """Skips to the final scoring, or past it. It waits as an effect, so that no step is cut off."""

    def __init__(self, winners: tuple[int, ...], *, final_scoring: bool) -> None:
        self.winners, self.final_scoring = winners, final_scoring

    def resolve(self, table: Table) -> None:
        state, steps = table._state, table.rules.registry.steps
        if state.phase != "round":
            return
        table.emit("game_ended")
        for seat in self.winners:
            table.at(seat).add_tally(NAMED_WINNER)
        state.drop_pending_work()
        state.turn, state.step_is_done = Turn(), False
        if self.final_scoring:
            state.step = table.rules.first_steps["final"]
        else:
            state.step = [step.id for step in steps].index("winners")


def score_holdings(table: Table) -> None:
    """Game-end Staff cards and the like."""
    table.emit("final_scoring")
    for seat in table.everyone():
        for holding in table._state.in_force(seat.seat):
            if holding.final:
                source = Source(holding.line, holding.name, holding.id)
                seat.score(holding.final.value(seat), source)


def score_rooms(table: Table) -> None:
    """Occupied rooms, by floor."""
    floor_vp = table.rules.numbers.floor_vp
    for seat in table.everyone():
        vp = sum(floor_vp[room.floor - 1] for room in seat.occupied_rooms())
        seat.score(vp, Source(sources.OCCUPIED_LINE, sources.OCCUPIED_ROOMS))


def score_leftovers(table: Table) -> None:
    """Krones and kitchen items, and the guests who are still waiting."""
    for player in table.players():
        player.score(leftovers(player), Source(sources.LEFTOVERS_LINE, sources.LEFTOVERS))
        waiting = Source(sources.WAITING_LINE, sources.WAITING_GUESTS)
        player.score(-sum(map(player.waiting_penalty, player.cafe)), waiting)


def leftovers(position: Position) -> int:
    """The VP for krones and kitchen items, which also break ties."""
    rules = position.rules
    tracks = sum(track.final_vp * position.stock(id) for id, track in rules.tracks.items())
    return tracks + sum(item.final_vp * position.stock(id) for id, item in rules.items.items())


def name_winners(table: Table) -> None:
    """The most VP. An opponent wins a tie; among players, the most leftovers do."""
    seats = list(map(table.at, range(len(table.seats))))
    named = [seat.seat for seat in seats if seat.tally(NAMED_WINNER)]
    ranks = [(seat.stock(VP), seat.is_opponent, leftovers(seat)) for seat in seats]
    table._state.named_winners = ()
    for seat, rank in enumerate(ranks):
        if seat in named if named else rank == max(ranks):
            table.at(seat).emit("win", {"vp": rank[0]})


def note_winner(table: Table, event: Event) -> None:
    """The event `win` is how a step names a winner, a plugin's step too."""
    table._state.named_winners += (table.seat,)


def end_game(table: Table) -> None:
    """After the last step. If none named a winner, the base rule does, and this runs again."""
    state = table._state
    if state.named_winners:
        state.winners, state.named_winners = tuple(sorted(set(state.named_winners))), ()
    else:
        name_winners(table)
