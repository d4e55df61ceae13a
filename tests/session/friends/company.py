"""Friends who play through their visits."""

import gah

THREE = ("human:Ada", "human:Bo", "human:Cy")


def new_game(seats=THREE, **more):
    return gah.new_game(seats=seats, seed=11, **more)


def choose(visit):
    """Make the sensible choice, with any items that go with it."""
    question = visit.watcher.question
    assert visit.watcher.play(question.number, question.whole(question.suggestion))


def play_until(visits, is_there):
    """Whoever is asked chooses, until something holds."""
    while not is_there():
        choose(next(visit for visit in visits if visit.watcher.question))
