"""Score lines have ids, and their words are messages, in a game from a save too."""

from gettext import NullTranslations

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.game import Game
from gah.engine.model.events import Source
from gah.engine.runtime.timeline import Timeline
from gah.text import Message, msg, say, speaking, term
from tests.engine.games import finished_games
from tests.staging import me, play_randomly, stage


class Marking(NullTranslations):
    """Shows which templates a message is made of."""

    def gettext(self, message):
        return f"<{message}>"

    def pgettext(self, context, message):
        return f"<{context}:{message}>"


def sheet(game):
    with speaking(Marking()):
        return [
            (line.round, line.id, say(line.line), say(line.name), line.vp)
            for player in game.view(0).players
            for line in player.ledger
        ]


def reloaded(game, folder):
    gah.save(game, folder / "game.toml")
    return gah.load(folder / "game.toml")


def test_every_bundled_line_and_name_is_a_message():
    lines = [line for game in finished_games() for p in game.view(0).players for line in p.ledger]
    assert {"guests", "staff", "emperor", "printed-room-vp"} <= {line.id for line in lines}
    assert {line.id for line in lines if line.line == "Group bonuses"} == {"group-bonuses"}
    assert all(line.line.id == line.id for line in lines)
    assert [line for line in lines if line.name and not isinstance(line.name, Message)] == []


def test_a_saved_position_has_the_sheet_that_was_scored(tmp_path):
    for game in finished_games():
        without_history = Game(Timeline(timeline_of(game).state))
        assert sheet(reloaded(without_history, tmp_path)) == sheet(game)


def test_lines_from_a_save_merge_with_those_scored_afterwards(tmp_path):
    game = stage(ready=["earl", "major"], vacant="a1 b1 c1")
    game.play(next(move for move in game.legal_moves() if move.verb == "checkin"))
    loaded = reloaded(play_randomly(game, until=lambda g: not timeline_of(g).state.stack), tmp_path)
    assert "guests" in {line.id for line in me(loaded).ledger}

    assert sheet(play_randomly(loaded)) == sheet(play_randomly(game))


def test_plain_text_joins_the_line_of_its_label_or_starts_its_own():
    def score(table):
        table.score(1, Source("Guests", "a plugin's guest"))
        table.score(2, Source("Tip jar"))
        table.score(3, Source("チップ"))

    ledger = me(stage(arrange=score)).ledger

    assert [(line.id, line.line) for line in ledger] == [
        ("guests", "Guests"),
        ("tip-jar", "Tip jar"),
        ("チップ", "チップ"),
    ]


def test_a_plugins_listed_source_comes_back_from_a_save(plug, tmp_path):
    line = term("score line", "Tips").named("jar")
    source = Source(line, msg("tips of round {round}", round=1).named("tips"))
    plug(lambda register: register.sources(lambda rules: [source]))
    game = stage(arrange=lambda table: table.score(2, source))

    (scored,) = me(reloaded(game, tmp_path)).ledger

    assert (scored.id, scored.name.id, scored.name.facts) == ("jar", "tips", {"round": 1})


def test_a_source_tells_its_kind():
    log = [event for game in finished_games() for event in timeline_of(game).state.log]

    def kinds(of):
        return {event.source.kind for event in log if event.kind == of}

    assert kinds("die") == {"action"}
    assert kinds("accommodate") == {"reward"}
    assert kinds("group") == {"group"}
    assert "setup" in kinds("prepare")
    assert Source("Other", "setup").kind == ""
