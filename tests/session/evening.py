"""Owns a session as an app would, with the test's own thread as the owner's."""

from queue import SimpleQueue

from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import parse_move
from gah.session import OpenQuestion, Session
from gah.session.table.table_view import table_for

SOLO = ("human", "automa:easy")
PATIENCE = 60


class Evening:
    """A session whose bots and hints come back only when the test lets them."""

    def __init__(self, game):
        self.game, self.session, self.results = game, Session.begin(game), SimpleQueue()
        self.session.start(self.results.put)
        self.spectator = self.session.watch(None)

    def take_result(self):
        self.results.get(timeout=PATIENCE)()

    def let_bots_play(self):
        while self.spectator.notices.thinking is not None:
            self.take_result()


def play(watcher, *moves):
    return watcher.play(watcher.number, [parse_move(move) for move in moves])


def game_of(session):
    """With every secret, as no screen has it."""
    return session._save_file.game


def table_of(game, seat=0):
    return table_for(timeline_of(game).state, seat)


def question_of(game):
    return OpenQuestion(table_of(game, game.seat_to_move), 1)
