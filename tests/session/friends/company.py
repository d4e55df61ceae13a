"""Friends who play through their visits."""

import gah

THREE = ("human:Ada", "human:Bo", "human:Cy")


def new_game(seats=THREE, **more):
    """Of three seats, the last chooses first."""
    return gah.new_game(seats=seats, seed=2, **more)


def choose(visit):
    """Make the sensible choice, with any items that go with it."""
    question = visit.watcher.question
    assert visit.watcher.play(question.number, question.whole(question.suggestion))


def play_until(visits, is_there):
    """Whoever is asked chooses, until something holds."""
    while not is_there():
        choose(asked(visits))


def asked(visits):
    return next(visit for visit in visits if visit.watcher.question)


def undo(visit):
    return visit.watcher.undo(visit.watcher.number)


def all_agree(visits):
    for visit in visits:
        if visit.request and visit.seat in visit.awaited:
            visit.answer(visit.request.number, agrees=True)


def last_said(visit):
    return visit.remarks[-1].text
