"""What the rest of gah needs of a game or a view, and programs are not promised.

The app may not import this: it sees a game only through the session.
"""

from gah.engine.game import Game, View
from gah.engine.model.events import Event
from gah.engine.model.state import NOBODY, State, Turn
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.position import Position
from gah.engine.runtime.timeline import Timeline
from gah.engine.views import secrets
from gah.engine.views.questions import Question, open_questions
from gah.engine.vocabulary.plugin_words import worded


def timeline_of(game: Game) -> Timeline:
    """A game's past and its state, with every secret."""
    return game._timeline


def first_state(new: State) -> State:
    """Where a game begins: before its setup, or at its challenge's starting position."""
    if not new.rules.challenge:
        return new
    from gah.engine.challenges.staging import staged

    return staged(new)


def position_of(view: View) -> Position:
    """The queries of the viewing seat. Hidden cards are blank in it."""
    return Position(view._state, view.seat)


def known_state(view: View) -> State:
    """The state behind a view, to be read only. Hidden cards are blank in it."""
    return view._state


def onlookers_view(state: State) -> View:
    """The first seat's view with its own secret cards blank too, and no question."""
    view = View(state, 0)
    view._state, view._unseen = secrets.hide(state, NOBODY)
    return view


def with_stand_in_cards(view: View) -> View:
    """The same question, with the seat's own secret cards drawn afresh like all that are unseen."""
    whole = secrets.make_up(view._state, view._unseen, 0)
    state = secrets.make_up(*secrets.hide(whole, NOBODY), 0)
    state.legal, state.offers = whole.legal, whole.offers
    return View(state, view.seat)


def questions(view: View) -> list[Question]:
    """The seat's legal moves, by the benefit, card or plugin that offers them."""
    return open_questions(view._state)


def if_ended_now(view: View) -> View:
    """The view after a final scoring at this moment, with no more Emperor scorings."""
    if view.is_over:
        return view
    state = secrets.make_up(view._state, view._unseen, 0)
    steps = state.rules.registry.steps
    state.step = next(index for index, step in enumerate(steps) if step.phase == "final")
    state.step_is_done, state.stack, state.turn = False, [], Turn()
    state.round = state.rules.numbers.rounds
    Flow(state).settle()
    return View(state, view.seat)


def tell(event: Event, position: Position) -> str:
    """An event's line in the log, or nothing if it is not worth one."""
    names = [seat.name for seat in position.seats]
    rules = position.rules
    return worded(lambda: rules.events[event.kind].tell(event, rules, names), event.kind)
