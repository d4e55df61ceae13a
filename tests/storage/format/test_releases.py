"""Saves that an earlier or a later release wrote, or that need a plugin."""

from dataclasses import replace

import pytest

import gah
from gah.engine.back_doors import position_of, tell, timeline_of
from gah.engine.procedure import turn
from gah.engine.runtime.registry import Register
from gah.packs.loading import compiler
from gah.storage.format import content, versions
from gah.storage.save_file import SaveFile
from gah.storage.saves import describe
from tests.staging import play_randomly
from tests.storage.games import amid_effects, between_effects, facts, put, rewrite, saved

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def later_release(monkeypatch):
    """Call it with what a later release registers beside today's rules."""

    def install(add):
        def registry_with(*arguments, **options):
            registry = todays(*arguments, **options)
            add(Register(registry))
            return registry

        monkeypatch.setattr(compiler, "registry_with", registry_with)
        content._compile.cache_clear()

    todays = compiler.registry_with
    yield install
    content._compile.cache_clear()


def log_lines(game):
    position = position_of(game.view(0))
    return [line for event in timeline_of(game).state.log if (line := tell(event, position))]


def test_a_newer_format_says_so_and_is_left_alone(tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(text := "format = 2\n[all]\nthings = 'changed'\n")

    for attempt in (gah.load, SaveFile.open, lambda path: gah.save(between_effects(), path)):
        with pytest.raises(gah.SaveError, match=r"newer release of gah \(format 2"):
            attempt(path)
    assert "newer release" in describe(path).fault
    assert path.read_text() == text
    assert list(tmp_path.iterdir()) == [path]


def test_a_missing_plugin_names_its_package_and_the_save_is_left_alone(tmp_path):
    path = saved(between_effects(), tmp_path)
    rewrite(path, put("content.plugins", [["spa", "gah-spa"]]), as_if_by_gah=True)
    data = path.read_bytes()

    for attempt in (gah.load, lambda path: gah.save(between_effects(), path)):
        with pytest.raises(gah.SaveError, match="Install the package 'gah-spa'"):
            attempt(path)
    assert path.read_bytes() == data


def test_migrations_run_in_order_from_the_format_of_the_file(tmp_path, monkeypatch):
    game = amid_effects()
    path = rewrite(saved(game, tmp_path), put("position.step", "first"), as_if_by_gah=True)

    def rename_step(old, new):
        def migrate(document):
            assert document["position"]["step"] == old
            return document | {"position": document["position"] | {"step": new}}

        return migrate

    monkeypatch.setattr(versions, "FORMAT", 3)
    migrations = {1: rename_step("first", "second"), 2: rename_step("second", "turns")}
    monkeypatch.setattr(versions, "MIGRATIONS", migrations)

    assert facts(gah.load(path)) == facts(game)
    assert describe(path).header.players == ("Ada", "Émile")


def test_every_older_format_has_its_migration():
    assert list(versions.MIGRATIONS) == list(range(1, versions.FORMAT))


def test_new_steps_piles_and_notes_need_no_migration(tmp_path, later_release):
    game = amid_effects()
    path = saved(game, tmp_path)

    def add(register):
        register.step("bell", lambda table: None, before="turn-order")
        register.pile("lobby", "guest")
        register.notes("lobby")

    later_release(add)
    loaded = gah.load(path)

    assert timeline_of(loaded).plays == timeline_of(game).plays
    assert play_randomly(loaded).scores() == play_randomly(game).scores()


@pytest.fixture
def save_with_old_notes(tmp_path):
    def add_notes(document):
        document["game"]["note_versions"] = {"spa": 2}
        document["position"]["notes"] = {"spa": [["towels", [1, 2]]]}

    return rewrite(saved(between_effects(), tmp_path), add_notes, as_if_by_gah=True)


def test_a_plugin_upgrades_its_older_notes(save_with_old_notes, later_release):
    def upgrade(notes, version):
        return {"towels": sum(notes["towels"]), "was": version}

    later_release(lambda register: register.notes("spa", 3, upgrade))

    notes = position_of(gah.load(save_with_old_notes).view(0)).notes("spa")

    assert notes == {"towels": 3, "was": 2}


@pytest.mark.parametrize(("version", "advice"), [(1, "Upgrade the plugin"), (3, "older release")])
def test_notes_that_the_plugin_cannot_read_say_so(
    version, advice, save_with_old_notes, later_release
):
    later_release(lambda register: register.notes("spa", version))

    with pytest.raises(gah.SaveError, match=f"version 2 of the plugin data 'spa'.*{advice}"):
        gah.load(save_with_old_notes)


def test_a_rule_that_changes_the_past_costs_only_the_undo(tmp_path, later_release):
    game = amid_effects()
    path = saved(game, tmp_path)
    later_release(lambda register: register.adjuster("starting_rooms", lambda *_: 0))

    loaded = gah.load(path)
    again = gah.load(saved(loaded, tmp_path, "again.toml"))

    for each in (loaded, again):
        assert facts(each) == facts(game)
        assert each.history == game.history
        assert log_lines(each) == log_lines(game)
    while timeline_of(loaded).plays:
        loaded.undo()
    assert len(loaded.history) == timeline_of(game).checkpoint().moves


def test_a_score_sheet_in_an_older_wording_is_kept_and_so_is_the_undo(tmp_path):
    game = between_effects(60, seats=["human", "automa:easy"])
    path = saved(game, tmp_path)
    rewrite(path, put("position.players.1.ledger.0.1", "Visitors"), as_if_by_gah=True)

    loaded = gah.load(path)

    assert loaded.view(0).players[1].ledger[0].line == "Visitors"
    assert timeline_of(loaded).plays == timeline_of(game).plays


@pytest.fixture
def outdated(tmp_path, monkeypatch):
    """A save just after a die was taken, and then a corrected rule for taking a die."""
    game = between_effects()
    play_randomly(game, until=lambda g: "die 1" in map(str, g.legal_moves()))
    before = facts(game.copy())
    game.play("die 1")
    path = saved(game, tmp_path)

    def take_die_and_a_wine(table, move):
        table.set_stock("wine", table.stock("wine") + 1)
        turn.TAKE_DIE.play(table, move)

    monkeypatch.setitem(turn.PLAYS, "die", take_die_and_a_wine)
    return path, before, path.read_bytes()


def test_moves_that_come_out_differently_are_dropped_with_a_warning(outdated):
    path, before, original = outdated

    with pytest.warns(UserWarning, match="last 1 move of this game no longer came out as saved"):
        game = gah.load(path)

    assert facts(game) == before
    gah.save(play_randomly(game), path)
    assert path.with_name("game.toml.original").read_bytes() == original


def test_the_app_says_so_too_and_keeps_the_original(outdated):
    path, before, original = outdated

    save_file = SaveFile.open(path)

    assert facts(save_file.game) == before
    assert "no longer came out" in save_file.notices[0]
    assert ".original" in save_file.notices[1]
    for _ in range(3):
        save_file.game.play(save_file.game.legal_moves()[0])
        assert save_file.save()
    save_file.close()
    assert [kept.read_bytes() for kept in path.parent.glob("*.original*")] == [original]


def test_moves_that_are_no_longer_legal_are_dropped_too(tmp_path):
    game = amid_effects()
    path = rewrite(saved(game, tmp_path), put("checkpoint.moves_since.0", "waltz"))

    with pytest.warns(UserWarning, match="no longer came out"):
        loaded = gah.load(path)

    assert loaded.history == game.history[: timeline_of(game).checkpoint().moves]


def test_a_fault_in_a_log_line_does_not_stop_the_save(tmp_path, monkeypatch):
    game = between_effects()
    topics = timeline_of(game).state.rules.events
    monkeypatch.setitem(topics, "roll", replace(topics["roll"], story="{no_such_fact}"))

    assert facts(gah.load(saved(game, tmp_path))) == facts(game)
