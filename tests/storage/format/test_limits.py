"""Whatever gah writes it reads, and whatever play reaches may be marked as edited."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import Move
from gah.engine.model.state import MAX_STOCK
from gah.storage.format.header import SaveMetadata
from gah.storage.format.reader import read_save
from gah.storage.format.writer import SaveWriter
from gah.storage.profile.records import load_records, record
from gah.storage.saves import describe
from tests.packs.mods import write_mod
from tests.staging import play_randomly
from tests.storage.games import (
    amid_effects,
    between_effects,
    facts,
    finished,
    game_after,
    put,
    rewrite,
    saved,
)

SNOWBALL = """
[house_rule.snowball]
name = "Snowball"
final = { vp = 999, count = "stock", of = "cake" }
[[house_rule.snowball.triggers]]
when = "die"
then = [
    { do = "gain", cake = 1 },
    { do = "gain", cake = 999, per = { count = "stock", of = "cake" } },
    { do = "VERB", vp = 999, per = { count = "stock", of = "cake" } },
]
"""


@pytest.mark.parametrize("verb", ["gain", "lose"])
def test_numbers_that_snowball_stop_where_a_save_and_the_records_hold_them(verb, tmp_path):
    write_mod(SNOWBALL.replace("VERB", verb))
    game = finished(packs=["mod"])
    record(game, "a", assisted=False)

    assert timeline_of(game).state.players[0].stock["cake"] > MAX_STOCK // 2
    assert game.scores()[0] > MAX_STOCK // 2
    assert facts(gah.load(path := saved(game, tmp_path))) == facts(game)
    assert list(describe(path).header.scores) == game.scores()
    assert list(load_records().results[0].scores) == game.scores()


@pytest.mark.parametrize(
    "moment",
    [
        datetime(1970, 1, 1, tzinfo=UTC),
        datetime(9999, 12, 31, 23, 59, tzinfo=timezone(timedelta(hours=-5))),
        datetime(2026, 1, 1, tzinfo=timezone(timedelta(minutes=19, seconds=32))),
    ],
    ids=["never set", "far out", "odd zone"],
)
def test_a_wrong_clock_does_not_damage_a_save(moment, tmp_path):
    (path := tmp_path / "a.toml").write_bytes(
        SaveWriter(game_after(3)).data(SaveMetadata(), moment)
    )

    assert len(gah.load(path).history) == 3
    assert describe(path).header.saved == moment


@pytest.mark.parametrize(
    ("spoil", "field"),
    [
        (lambda state: state.players[0].stock.update(cake=-1), "stock.cake must be 0 or more"),
        (lambda state: state.players[0].tallies.update({("game", "t"): 2**63}), "tallies.game.t"),
        (lambda state: state.streams.update({"\x1b": 1}), "streams holds a control character"),
        (lambda state: state.piles.update(guests=("nobody",)), "guests[1] cannot hold 'nobody'"),
        (
            lambda state: setattr(state.players[0], "ledger", ((1, "x" * 3000, "", 0),)),
            "is longer than",
        ),
    ],
    ids=range(5),
)
def test_what_a_plugin_left_unreadable_is_refused_before_it_is_written(spoil, field, tmp_path):
    game = between_effects()
    before = (path := saved(game, tmp_path)).read_bytes()
    game.play(game.legal_moves()[0])
    play_randomly(game, until=lambda game: not timeline_of(game).state.stack)
    spoil(timeline_of(game).state)

    with pytest.raises(gah.SaveError, match="would not open again") as refusal:
        gah.save(game, path)

    assert field in str(refusal.value)
    assert path.read_bytes() == before


@pytest.mark.parametrize("move", [Move("Shout"), Move("use", ("x" * 600,))], ids=["case", "length"])
def test_a_move_whose_text_would_not_replay_is_refused(move, tmp_path, monkeypatch):
    game = amid_effects()
    while (timeline := timeline_of(game)).checkpoint().moves == len(timeline.moves):
        game.play(game.legal_moves()[0])
    monkeypatch.setattr(type(timeline), "checkpoint", lambda timeline: timeline.checkpoints[-1])
    timeline.moves[-1] = move

    with pytest.raises(gah.SaveError, match="the text of the move"):
        saved(game, tmp_path)


def test_a_seat_that_is_too_long_to_read_is_refused(tmp_path):
    game = gah.new_game(seats=["human:Ada" + " " * 3000, "human"])

    with pytest.raises(gah.SaveError, match=r"game\.seats\[1\] is longer than"):
        saved(game, tmp_path)


def test_a_card_that_looks_too_deeply_nested_is_refused(tmp_path):
    dots = "a\\u002e" * 40
    write_mod(f'[token.a]\nname = "A"\nat_once = [{{ do = "tally", name = ",{dots}" }}]')

    with pytest.raises(gah.SaveError, match=r"would not open again: .*nested"):
        saved(game_after(0, packs=["mod"]), tmp_path)


BENT_RULES = {
    "lost table": """
        [token.table]
        name = "Table"
        modifiers = [{ of = "cafe_tables", add = 2 }]
        [house_rule.crowd]
        name = "Crowd"
        [[house_rule.crowd.triggers]]
        when = "setup_end"
        [[house_rule.crowd.triggers.then]]
        do = "in_order"
        steps = [
            { do = "grant", token = "table" },
            { do = "take_guest", times = 4 },
            { do = "revoke", token = "table" },
        ]
    """,
    "hoard": """
        [house_rule.hoard]
        name = "Hoard"
        at_once = [{ do = "gain", cake = 999, per = { count = "stock", of = "krones" } }]
        triggers = [{ when = "setup_end", then = [{ do = "gain", cake = 999 }] }]
    """,
    "endless chain ahead": """
        [house_rule.trap]
        name = "Trap"
        [[house_rule.trap.triggers]]
        when = "round_end"
        then = [{ do = "grant", token = "trap" }]
        [token.trap]
        name = "Trap"
        at_once = [
            { do = "revoke", token = "trap" },
            { do = "grant", token = "trap" },
        ]
    """,
}


@pytest.mark.parametrize("has_history", [True, False])
@pytest.mark.parametrize("name", BENT_RULES)
def test_a_position_that_a_mod_leads_to_opens_as_an_edited_one(name, has_history, tmp_path):
    write_mod(BENT_RULES[name])
    game = gah.new_game(seats=["human", "human"], packs=["mod"], seed=1)
    while (state := timeline_of(game).state).phase == "setup" or state.stack:
        game.play(game.legal_moves()[0])
    path = rewrite(saved(game, tmp_path), put("checkpoint.checksum", "edited"))
    if not has_history:
        rewrite(path, put("history.plays.0", ["end"]))

    assert len(state.players[0].cafe) == (5 if name == "lost table" else 1)
    assert (state.players[0].stock["cake"] > 9_999) is (name == "hoard")
    assert facts(read_save(path).game) == facts(game)


def test_a_rule_that_a_plugin_bends_is_no_fault_of_an_edit(package, tmp_path):
    package("""
    @hookimpl
    def gah_register(register):
        register.step("again", lambda table: table.set_turn_order([0, 1, 0]), after="turn-order")
    """)
    path = saved(between_effects(packs=["extra"]), tmp_path)
    rewrite(path, put("position.players.0.stock.krones", 19))

    game = read_save(rewrite(path, put("checkpoint.checksum", "edited"))).game

    assert (timeline_of(game).state.order, game.view(0).players[0].krones) == ((0, 1, 0), 19)
