"""`gah simulate`."""

import csv
import json
import multiprocessing
import os
import signal
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

import gah
from gah.bots.seats import play_out
from gah.cli import main
from gah.simulation import games
from gah.simulation.games import Match, play_games
from tests.bots.modding import install

RANDOM = ("--seat", "bot:random", "--seat", "bot:random", "--seed", "7")
MATCH = Match(("bot:random", "bot:random"), (), {}, 7)


@pytest.fixture
def simulate(capsys):
    """Runs the command, and gives its status, output and errors."""

    def simulate(*argv):
        try:
            status = main(["simulate", "--jobs", "1", *map(str, argv)])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return simulate


def test_the_json_is_what_the_same_games_give_one_by_one(simulate):
    games = [gah.new_game(seats=MATCH.seats, seed=seed) for seed in range(7, 11)]
    for seed, game in enumerate(games, 7):
        play_out(game, seed)
    status, out, err = simulate(*RANDOM, "--games", 4, "--json")
    results = json.loads(out)
    assert (status, err, results["games"]) == (0, "", 4)
    assert results["seconds"] > 0
    for number, seat in enumerate(results["seats"]):
        assert seat["seat"] == "bot:random"
        assert seat["mean"] == statistics.mean(game.scores()[number] for game in games)
        assert seat["wins"] == sum(number in game.winners for game in games)
        assert sum(seat["sources"].values()) == pytest.approx(seat["mean"])


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_any_number_of_jobs_gives_the_same_results(simulate, monkeypatch, method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"this system cannot {method}")
    monkeypatch.setattr(multiprocessing, "Pool", multiprocessing.get_context(method).Pool)
    alone, shared = (simulate(*RANDOM, "--games", 9, "--cards", "--csv", "--jobs", n) for n in "12")
    assert alone == shared
    assert not multiprocessing.active_children()


def test_the_table_shows_intervals_sources_and_cards(simulate):
    _, out, _ = simulate("--seat", "bot:random", "--seat", "automa:easy", "--games", 3, "--cards")
    for text in (
        "3 games from seed",
        "95% interval",
        "VP by source",
        "Occupied rooms",
        "Barkeeper",
    ):
        assert text in out
    assert max(map(len, out.splitlines())) <= 80


def test_a_name_stays_text_in_the_csv(simulate):
    (pack,) = install('[staff.sum]\nname = "=1+1, \\"Zoë\\""\ncost = 0\n')
    _, out, _ = simulate(*RANDOM, "--with", pack, "--games", 1, "--cards", "--csv")
    rows = {row["id"]: row for row in csv.DictReader(out.splitlines())}
    assert rows["mine:sum"]["name"] == '\'=1+1, "Zoë"'
    assert rows["0"]["name"] == "bot:random"
    assert float(rows["0"]["vp: Waiting guests"]) <= 0


@pytest.mark.parametrize(
    ("argv", "status", "reason"),
    [
        (("--seat", "human:Ada", "--seat", "bot:easy"), 1, "cannot seat a human"),
        (("--seat", "bot:clever", "--seat", "bot:easy"), 1, "bot:strong"),
        (("--seat", "bot:easy"), 1, "2 to 4 seats"),
        ((*RANDOM, "--seed", "-1"), 1, "seed"),
        ((*RANDOM, "--set", "base.side=dusk"), 1, "night"),
        ((*RANDOM, "--games", "0"), 2, "1 or more"),
        ((*RANDOM, "--games", "9" * 400), 2, "more than the limit"),
        ((*RANDOM, "--games", "9" * 19), 2, "more than the limit"),
        ((*RANDOM, "--jobs", "9" * 5000), 2, "more than the limit"),
        ((*RANDOM, "--seed", "9" * 400), 1, "seed must be"),
        ((*RANDOM, "--seed", "9" * 5000), 2, "not a seed"),
        ((*RANDOM, "--jobs", "many"), 2, "1 or more"),
        ((*RANDOM, "--json", "--csv"), 2, "not allowed"),
        ((), 2, "--seat bot:strong"),
    ],
)
def test_what_cannot_be_simulated_gets_one_line(simulate, argv, status, reason):
    result, out, err = simulate(*argv)
    assert (result, out, err.count("\n")) == (status, "", 1)
    assert reason in err
    assert len(err) < 300


@pytest.mark.parametrize("finished", [0, 2])
@pytest.mark.parametrize("form", [(), ("--json",), ("--csv",)])
def test_ctrl_c_reports_the_games_so_far(simulate, monkeypatch, finished, form):
    def interrupted(match, games, jobs):
        yield from islice(play_games(match, games, jobs), finished)
        raise KeyboardInterrupt

    monkeypatch.setattr(games, "play_games", interrupted)
    status, out, err = simulate(*RANDOM, *form)
    assert (status, err) == (130, f"Stopped after {finished} of 100 games.\n")
    assert ("bot:random" if form else f"{finished} games") in out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_its_ctrl_c_ends_every_worker():
    import pty
    import select

    screen, terminal = pty.openpty()
    script = "import sys, gah.cli; sys.exit(gah.cli.main())"
    argv = [sys.executable, "-c", script, "simulate", *RANDOM, "--json", "--jobs", "2"]
    with subprocess.Popen(
        [*argv, "--games", "1000000"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        shown = b""
        while b"s to go" not in shown and select.select([screen], [], [], 60)[0]:
            shown += os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        # The output only ends once no worker holds it open.
        out, _ = process.communicate(timeout=60)
    shown += os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130
    assert 0 < json.loads(out)["games"] < 1_000_000
    assert b"of 1000000 games" in shown
    assert b"Traceback" not in shown


def test_a_killed_worker_is_an_error_and_not_a_wait_for_ever():
    games = play_games(MATCH, 10**6, 2)
    next(games)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(gah.GahError, match="was killed"):
        list(islice(games, 5000))


def test_on_windows_a_pool_has_no_more_workers_than_can_be_waited_for(on_windows, monkeypatch):
    sizes = []

    def pool(size, *_):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr("gah.simulation.games.ProcessPoolExecutor", pool)
    assert next(play_games(MATCH, 100, 64)) == MATCH.play(0)
    assert sizes == [60]


@pytest.mark.parametrize("rivals", [1, 2])
def test_swap_plays_each_seed_from_every_seat_and_pairs_the_games(simulate, install_bots, rivals):
    install_bots("def decide(view, seed): return view.legal_moves[0]", first="decide")
    leads, scores = [], []
    for seed in (7, 8, 9):
        margins = []
        for seat in range(rivals + 1):
            seats = ["bot:first" if n == seat else "bot:random" for n in range(rivals + 1)]
            play_out(game := gah.new_game(seats=seats, seed=seed), seed)
            scores.append(mine := game.scores()[seat])
            margins.append(mine - (sum(game.scores()) - mine) / rivals)
        leads.append(statistics.mean(margins))
    seats = ["--seat=bot:first", *["--seat=bot:random"] * rivals]

    results = json.loads(simulate(*seats, "--seed=7", "--games=3", "--swap", "--json")[1])

    first, margin = results["seats"][0], 4.303 * statistics.stdev(leads) / 3**0.5
    assert results["games"] == len(scores)
    assert first["mean"] == pytest.approx(statistics.mean(scores), abs=1e-3)
    assert first["difference"] == pytest.approx(statistics.mean(leads), abs=1e-3)
    assert first["difference_interval"][1] - first["difference"] == pytest.approx(margin, abs=1e-3)


def test_swap_shows_in_the_table_and_the_csv(simulate):
    table = simulate(*RANDOM, "--games=1", "--swap")[1]
    rows = list(csv.DictReader(simulate(*RANDOM, "--games=2", "--swap", "--csv")[1].splitlines()))
    assert "2 games" in table and "VP ahead" in table
    assert [(row["difference"], row["difference_high"]) for row in rows] == [("0.0", "0.0")] * 2
    assert "difference" not in simulate(*RANDOM, "--games=1", "--json")[1]
