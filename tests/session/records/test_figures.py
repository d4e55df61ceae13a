import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import gah
from gah.packs.loading.catalog import rules_for
from gah.session.records import (
    Figures,
    bots_sources,
    next_opponent,
    own_sources,
    player_records,
    with_details_from_saves,
)
from gah.storage.profile.records import load_records, record, records_path
from gah.text import id_of
from tests.session.evening import game_of
from tests.session.records.results import record_of, result, store
from tests.staging import needs, play_randomly
from tests.tui.driving import finished

FROZEN = Path(__file__).parents[3] / "saves" / "format-1" / "home"
WIN, LOSS = 120, 80


def test_results_of_the_first_release_count_beside_new_ones(gah_home):
    shutil.copytree(FROZEN, gah_home)
    before = records_path().read_text("utf-8")
    (session := finished(("human:Émile", "automa:easy"))).close()
    mine, its = game_of(session).scores()

    (player,) = player_records(load_records().results)

    assert records_path().read_text("utf-8").startswith(before)
    assert [(game.score, game.margin) for game in player.outings] == [
        *((60, -84), (97, -43), (104, -14)),
        (mine, mine - its),
    ]
    assert player.unassisted().by(lambda game: game.opponents)["automa:easy"].games == 3
    means, games = own_sources(player)
    assert games == [player.outings[-1]] and sum(means.lines.values()) == mine


def test_a_result_without_details_gets_them_from_its_save_if_that_still_ends_the_same():
    finished().close()
    (whole,) = load_records().results
    bare = replace(whole, sources=(), held=())
    others = [replace(bare, id="deleted"), replace(bare, scores=(1, 2))]

    assert with_details_from_saves([bare, *others], lambda: False) == [whole, *others]
    assert with_details_from_saves([bare], lambda: True) == [bare]


@needs("unique-hotels", "celebrities", "official-solo")
def test_a_result_names_the_entrance_and_the_opponents_hotel_and_nothing_that_was_lent():
    packs = ["unique-hotels", "celebrities"]
    game = play_randomly(gah.new_game(seats=["human", "official:easy"], packs=packs, seed=2))
    record(game, "a", assisted=False)

    (outing,) = record_of(*load_records().results).outings

    view = game.view(0)
    for seat, kind in enumerate(["entrance", "opponent_hotel"]):
        name = view.card(kind, dict(view.players[seat].held)[kind]).name
        assert outing.held(own=not seat) == [(kind, name)]
    assert [sum(lines.values()) for lines in outing.result.sources] == game.scores()


def test_the_details_are_read_as_this_release_writes_them_and_a_wrong_one_is_named():
    store([result(3, 4), result(3, 4)])
    old, new = records_path().read_text("utf-8").rsplit("sources = []\nheld = []\n", 1)
    details = 'sources = [{ Guests = 3 }, { "Printed room VP" = 4 }]\nheld = [{ a = ["B"] }, {}]\n'
    records_path().write_text(old.replace("held = []", "held = [{}]") + details + new, "utf-8")

    records = load_records()

    assert [(r.sources, r.held) for r in records.results] == [
        (({"Guests": 3}, {"Printed room VP": 4}), ({"a": ("B",)}, {}))
    ]
    assert "result[1].held needs 2 values, not 1" in records.notices[0]


def test_each_human_has_a_record_with_margins_over_the_best_other_seat():
    seats = {"seats": ("human:Ben", "bot:easy", "human:Ada"), "players": ("Ben", "Bot", "Ada")}
    together = result(0, scores=(90, 70, 110), winners=(2,), **seats)

    ben, ada = player_records([result(LOSS), together])

    assert (ben.name, Figures.of(ben.outings)) == ("Ben", (1, 0, 90, 90, -20))
    assert (ada.name, Figures.of(ada.outings)) == ("Ada", (2, 1, 110, 95, 0))
    assert list(ada.by(lambda game: [game.opponents])) == [("bot:easy", "human"), ("automa:easy",)]


def test_streaks_and_the_trend():
    scores = [WIN] * 4 + [LOSS] * 14 + [WIN] * 2
    player = record_of(*map(result, scores))

    assert (player.streak, player.longest_streak, player.trend) == (2, 4, -8)
    assert record_of(*map(result, scores[1:])).trend is None


@needs("automa", "official-solo")
@pytest.mark.parametrize(
    ("games", "seat", "reason"),
    [
        ("human+ bot:random+", "automa:easy", "first"),
        ("automa:easy+", "automa:easy", "stay"),
        ("automa:easy+ automa:easy- automa:easy+", "automa:normal", "beaten"),
        ("automa:easy+ automa:easy+ automa:easy- automa:easy-", "automa:easy", "stay"),
        ("automa:easy- " * 3, "automa:easy", "stay"),
        ("automa:hard- " * 3, "automa:normal", "too-hard"),
        ("automa:normal+ " * 2 + "automa:hard- " * 3, "automa:hard", "stay"),
        ("automa:normal+ " * 2 + "automa:easy+ " * 2, "automa:hard", "beaten"),
        ("automa:hard+ " * 2, "official:hard", "beaten"),
        ("bot:strong+ " * 2, "bot:master", "beaten"),
        ("automa:hard+ official:hard+ bot:master+ " * 2, "bot:master", "all-beaten"),
    ],
)
def test_the_next_opponent(games, seat, reason):
    results = [result(WIN if game[-1] == "+" else LOSS, rival=game[:-1]) for game in games.split()]
    helped = [result(WIN, rival=seat, assisted=True)] * 3

    assert next_opponent(record_of(*results, *helped))[:2] == (seat, reason)


def test_the_bots_figures_are_lines_of_the_base_games_score_sheet():
    names, bot = rules_for([]).source_names, bots_sources()

    assert bot.games >= 100 and all(id_of(names._lines.get(line)) for line in bot.lines)


@pytest.mark.thorough
def test_the_strong_bot_still_scores_about_what_was_measured():
    scores = []
    for seed in range(6):
        game = gah.new_game(seats=["bot:strong", "automa:normal"], seed=seed)
        while not game.is_over:
            game.play(*gah.suggest(game.view(0), "strong", seed))
        scores.append(game.scores()[0])

    assert sum(scores) / len(scores) == pytest.approx(sum(bots_sources().lines.values()), abs=15)
