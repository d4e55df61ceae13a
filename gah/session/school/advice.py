"""What to advise where a lesson has no step: the Strong bot's plan for the turn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from threading import Thread

from gah.bots.search.planner import strong_plans
from gah.engine.back_doors import position_of
from gah.engine.challenges.entries import PLAYER
from gah.engine.game import View
from gah.engine.model.entries import EMPEROR, KRONES
from gah.engine.model.moves import DONE, END, PASS, Move
from gah.engine.runtime.position import Position
from gah.engine.views.view_records import forecast_emperor
from gah.session.choosing.handout import is_about_items
from gah.session.history import History
from gah.session.school.guidance import Saying
from gah.text import joined, listed, msg, term

SEED = 0
MAX_AIMS = 2
"""More would not fit in two rows of the smallest table."""
PLAIN = {
    END: msg("Advice: end your turn."),
    DONE: msg("Advice: go without this. It would not be worth what it costs."),
    PASS: msg("Advice: pass. These dice do little for you, and a new roll may do more."),
}
Advised = list[tuple[Move, Saying]]


class Adviser:
    """It keeps to a plan while the player does, and makes the next while the player reads."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._plans: dict[tuple[Move, ...], Advised] = {}
        """What is left of each, by the game's moves so far."""
        self._thread: Thread | None = None

    def advice(self) -> Advised:
        """For the seat to move."""
        if self._thread and self._history.moves not in self._plans:
            self._thread.join()
        return self._plan(self._history)

    def think_ahead(self, moves: Sequence[Move]) -> None:
        """Have the advice that follows some moves ready, so that the table need not wait for it."""
        is_busy = self._thread and self._thread.is_alive()
        if not is_busy and (*self._history.moves, *moves) not in self._plans:
            work = partial(self._plan_after, self._history.branch(), moves)
            self._thread = Thread(target=work, name="gah-advice", daemon=True)
            self._thread.start()

    def _plan_after(self, history: History, moves: Sequence[Move]) -> None:
        with suppress(Exception):  # a plugin's fault is reported when the moves are really made
            history.play(moves)
            self._plan(history)

    def _plan(self, history: History) -> Advised:
        made, state = history.moves, history.state
        if made not in self._plans:
            is_asked = state.to_move == PLAYER and not state.winners
            advice = _advise(View(state, PLAYER)) if is_asked else []
            moves = tuple(move for move, _ in advice)
            self._plans |= {made + moves[:n]: advice[n:] for n in range(len(advice) or 1)}
        return self._plans[made]


def _advise(view: View) -> Advised:
    """The moves up to the first that reveals something, each with what to say of it."""
    try:
        plan = strong_plans(view, SEED)[0]
    except Exception:  # as above
        return []
    advice: Advised = []
    goal, is_in_dialog = Position(plan.state, view.seat), False
    for move in plan.playable():
        after = view.preview(move).view
        is_in_dialog &= all(other.verb == "give" for other in view.legal_moves if other != DONE)
        saying = advice[-1][1] if is_in_dialog else _saying(view, move, after, goal)
        advice.append((move, saying))
        if after is None:
            break
        view, is_in_dialog = after, is_about_items(move, view)
    return advice


def _saying(view: View, move: Move, after: View | None, goal: Position) -> Saying:
    if move in PLAIN:
        return Saying(PLAIN[move])
    is_an_aim = move.verb in ("checkin", "claim", "hire")
    start = after if is_an_aim else view
    if not start or not (aims := list(_aims(position_of(start), goal))[:MAX_AIMS]):
        return Saying(_to_do(view, move))
    why = msg("Then the plan is to {aims}.") if is_an_aim else msg("The plan is to {aims}.")
    return Saying(joined([_to_do(view, move), why.fill(aims=listed(aims))], " "))


def _to_do(view: View, move: Move) -> str:
    if move.verb == "die" and "boost" in move.args:
        return msg("Advice: take a {die}, boosted.", die=move.args[0])
    if move.verb == "die":
        return msg("Advice: take a {die}.", die=move.args[0])
    if move.verb == "serve":
        return msg("Advice: serve from your kitchen.")
    if is_about_items(move, view):
        return msg("Advice: keep the amounts as they are offered.")
    return msg("Advice: {move}.", move=view.describe(move))


def _aims(before: Position, after: Position) -> Iterator[str]:
    """What a plan achieves, the most important first."""
    rules, seat = before.rules, before.seat
    for card, claims in after.politics.items():
        if seat in claims and seat not in before.politics[card]:
            yield term("aim", "claim {card}", card=rules.politics[card].name)
    for id, _ in after.accommodated[len(before.accommodated) :]:
        yield term("aim", "check in {guest}", guest=rules.guests[id].name)
    was, now = forecast_emperor(before), forecast_emperor(after)
    if was and now and was.round == now.round and after.stock(EMPEROR) > before.stock(EMPEROR):
        if was.outcome == now.outcome:
            yield term("aim", "climb the Emperor track")
        elif now.outcome == "bonus":
            yield term("aim", "earn the Emperor's bonus")
        else:
            yield term("aim", "avoid the Emperor's penalty")
    for id in after.staff[len(before.staff) :]:
        yield term("aim", "hire {card}", card=rules.staff[id].name)
    for id, lacking in after.cafe.items():
        if lacking != before.cafe.get(id, rules.guests[id].order):
            aim = term("aim", "start on {guest}'s order") if lacking else None
            yield (aim or term("aim", "complete {guest}'s order")).fill(guest=rules.guests[id].name)
    if len(after.vacant_rooms()) > len(before.vacant_rooms()):
        yield term("aim", "have rooms for the guests to come")
    if after.stock(KRONES) > before.stock(KRONES):
        yield term("aim", "save up krones")
    if any(after.stock(item) > before.stock(item) for item in rules.items):
        yield term("aim", "stock the kitchen")
