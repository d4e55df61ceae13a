"""A seed that gah draws has 63 bits, and nothing on its way shortens it."""

import json

import gah
from gah.cli import main
from gah.engine.back_doors import timeline_of
from gah.engine.model.seating import MAX_SEED
from gah.packs.loading import new_game
from gah.storage.profile import records

SEATS = ["human", "bot:random"]


def seed_of(game):
    return timeline_of(game).state.seed


def test_each_of_the_63_bits_is_drawn():
    seeds = [new_game.random_seed() for _ in range(200)]
    assert all({seed >> bit & 1 for seed in seeds} == {0, 1} for bit in range(63))
    assert max(seeds) <= MAX_SEED


def test_a_new_game_gets_such_a_seed():
    assert max(seed_of(gah.new_game(seats=SEATS)) for _ in range(4)) > 2**53


def test_the_largest_seed_lasts_through_a_save_and_into_the_records(tmp_path):
    game = gah.new_game(seats=SEATS, seed=MAX_SEED)
    while not game.is_over:
        game.play(*gah.suggest(game.view(game.seat_to_move), "random"))
    gah.save(game, tmp_path / "game.toml")
    records.record(game, "id", assisted=False)

    assert seed_of(gah.load(tmp_path / "game.toml")) == MAX_SEED
    assert f"seed = {MAX_SEED}" in records.records_path().read_text("utf-8")


def test_simulate_reports_its_drawn_seed_whole_and_counts_on_past_the_largest(monkeypatch, capsys):
    monkeypatch.setattr("gah.cli.simulate.random_seed", lambda: MAX_SEED)
    seats = ["--seat", "bot:random"] * 2
    assert main(["simulate", *seats, "--games", "2", "--jobs", "1", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)
    assert (results["seed"], results["games"]) == (MAX_SEED, 2)
