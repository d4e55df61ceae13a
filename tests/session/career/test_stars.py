"""Stars: earning them, keeping them, and what they open."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import PASS
from gah.packs.loading.challenges import trial_challenge
from gah.session import Session
from gah.session.career import Ending, load_career, unfinished_try
from gah.storage.format.position import encode_position
from gah.storage.profile.progress import load_progress, record_attempt
from gah.storage.profile.records import load_records
from gah.storage.profile.settings import Settings
from gah.storage.saves import list_saves
from tests.challenges import LINES, TILL, ended, write_challenges
from tests.session.evening import game_of, play, question_of
from tests.sweeps import sweep

pytestmark = pytest.mark.usefixtures("mod")


@pytest.fixture
def mod():
    return write_challenges()


def road():
    return [(each.stars, each.is_open) for each in load_career().road_of("mod:till")]


def test_the_best_game_counts_and_opens_the_next():
    assert road() == [(0, True), (0, False)]
    one = Ending(ended(1))
    assert (one.stars, one.next, one.stars_wanting, one.opened) == (1, None, 1, [])
    two = Ending(ended(2))
    assert (two.next.id, [each.id for each in two.opened]) == ("mod:short", ["mod:short"])
    none = Ending(ended(0))

    assert (none.stars, none.best, none.opened) == (0, 2, [])
    assert road() == [(2, True), (0, True)]


def test_a_setting_opens_them_all():
    Settings(all_challenges_open=True).save()

    assert road() == [(0, True), (0, True)]


def test_an_assisted_game_earns_none():
    assert Ending(ended(2, assisted=True)).stars == 0
    assert road() == [(0, True), (0, False)]


def test_an_undo_that_reveals_nothing_may_lead_to_more_stars():
    session = ended(1)
    watcher = session.watch(0)
    watcher.undo(watcher.number)
    play(watcher, *LINES[2])

    assert not watcher.notices.assisted and road()[0] == (2, True)


def test_a_challenge_stays_out_of_the_records_and_is_counted_once():
    session = ended(2)
    session.close()
    Session.open(session.path).close()

    assert (load_records().results, len(load_progress().attempts)) == ([], 1)


def test_a_game_that_was_finished_elsewhere_counts_when_it_is_opened(tmp_path):
    game = gah.new_game(challenge="mod:till")
    game.play(*LINES[2])
    gah.save(game, tmp_path / "won.toml")
    assert road()[0] == (0, True)
    Session.open(tmp_path / "won.toml").close()

    assert road()[0] == (2, True)


def test_stars_outlive_a_change_and_a_removal(mod):
    ended(2).close()
    write_challenges(
        TILL.replace('{ count = "stock", of = "krones", at_least = 2, gained = true },', "")
    )
    assert road()[0] == (1, True)
    shutil.rmtree(mod)
    assert (road(), load_progress().notices) == ([], [])
    write_challenges()
    assert road()[0] == (2, True)


def test_a_save_stands_alone_when_its_challenge_is_gone(mod):
    session = Session.challenge("mod:till")
    play(session.watch(0), "die 4")
    session.close()
    assert unfinished_try("mod:till").path == session.path
    shutil.rmtree(mod)

    again = Session.open(session.path)
    play(again.watch(0), *LINES[2][1:])
    ending = Ending(again)

    assert (again.take_alerts(), ending.stars, ending.next, ending.section) == ([], 2, None, None)
    assert unfinished_try("mod:till") is None
    assert game_of(again.again()).view(0).dice == (1, 0, 0, 4, 0, 0)


@pytest.mark.parametrize("start", [{}, {"position": {"round": 6}, "stop_after": {"round": 6}}])
def test_it_is_saved_and_undone_like_any_game(tmp_path, start):
    goals = [{"count": "rooms", "state": "any", "gained": True, "by_round": 1}]
    rule = {"name": "Gift", "at_once": [{"do": "gain_any", "amount": 1}]}
    table = {"goals": goals, "house_rule": {"gift": rule}, **(start or {"last_round": 1})}
    game, random = trial_challenge(table), Random(1)
    first = encode_position(timeline_of(game).state)
    while True:
        gah.save(game, tmp_path / "game.toml")
        loaded = gah.load(tmp_path / "game.toml")
        assert loaded.view(0) == game.view(0) and loaded.history == game.history
        if game.is_over:
            break
        game.play(random.choice(game.legal_moves()))
    for _ in game.history:
        loaded.undo()

    assert encode_position(timeline_of(loaded).state) == first


def test_a_damaged_file_goes_on_from_its_backup(gah_home):
    ended(2), ended(0)
    (gah_home / "progress.toml").write_text("[[attempt")
    progress = load_progress()

    assert progress.stars("mod:till") == 2 and "was damaged" in progress.notices[0]
    assert (gah_home / "progress.toml.damaged").read_text() == "[[attempt"


@pytest.mark.thorough
def test_one_wrong_result_costs_no_other(gah_home):
    ended(1), ended(2)
    path = gah_home / "progress.toml"
    path.write_text(path.read_text().replace("stars = 2", "stars = 9"))
    ended(0)
    progress = load_progress()

    assert [each.stars for each in progress.attempts] == [1, 0] and "stars = 9" in path.read_text()
    assert "attempt[2].stars must be 0 to 3" in progress.notices[0]


def test_a_newer_file_is_left_alone_and_the_player_is_told(gah_home):
    (path := gah_home / "progress.toml").write_text("format = 2\n")
    (alert,) = ended(2).take_alerts()

    assert "newer release" in alert.text and path.read_text() == "format = 2\n"


def test_windows_that_finish_at_once_lose_nothing():
    game = gah.new_game(challenge="mod:till")
    game.play(*LINES[2])
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: record_attempt(game, str(n), assisted=False), range(12)))

    assert len(load_progress().attempts) == 12


def test_only_a_try_without_a_name_is_discarded():
    unnamed, named = ended(0), ended(0)
    named.save_as("Mine")
    assert sorted(save.name for save in list_saves()) == ["Mine", "The till"]
    unnamed.discard()
    named.discard()
    unnamed.close()

    assert [save.name for save in list_saves()] == ["Mine"]


def test_a_pass_that_would_end_it_is_asked_about():
    game = trial_challenge(
        {"seats": ["human", "bot:easy"], "position": {}, "stop_after": {"turns": 1}}
    )

    assert question_of(game).warnings(PASS)


@pytest.mark.parametrize("level", sweep(["easy", "strong", "master"], "easy", "master"))
def test_every_bot_can_advise_a_player_who_is_alone(level):
    game = gah.new_game(challenge="mod:till")

    assert game.play(*gah.suggest(game.view(0), level))
