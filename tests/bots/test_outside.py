"""`gah.suggest`, and the bots of other packages."""

import json
import re
import sys
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

import gah
from gah.bots.seats import next_moves, play_out
from gah.cli import main
from gah.engine.model.seating import BOT_LEVELS
from gah.packs.loading.catalog import valid_seats
from gah.packs.loading.installed_bots import other_bots
from tests.session.evening import Evening, play
from tests.staging import stage

ROOT = Path(__file__).parents[2]
FIRST = "def decide(view, seed): return view.legal_moves[0]"


def answering(text):
    return f"import gah\ndef decide(view, seed): return {text}"


def test_suggest_is_what_a_seated_bot_plays():
    view = stage(round=7, dice={3: 2, 4: 1}).view(0)
    assert gah.suggest(view) == next_moves("strong", view, 0)
    assert len({gah.suggest(view, "random", seed)[0] for seed in range(9)}) > 1


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (lambda game: [game], "needs a View"),
        (lambda game: [game.view(1)], "not your turn"),
        (lambda game: [game.view(0), "wise"], "no bot 'wise'.*strong or master"),
        (lambda game: [game.view(0), None], "level must be"),
        (lambda game: [game.view(0), "easy", "7"], "whole number"),
        (lambda game: [game.view(0), "easy", 10**5000], "whole number"),
    ],
)
def test_suggest_says_what_is_wrong(arguments, reason):
    with pytest.raises(gah.GahError, match=reason):
        gah.suggest(*arguments(stage()))


def test_our_own_bots_are_entry_points_of_the_same_kind():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    points, view = project["entry-points"]["gah.bots"], stage(round=7, dice={4: 1}).view(0)
    assert tuple(points) == BOT_LEVELS
    for level in ("random", "easy"):
        decide = EntryPoint(level, points[level], "gah.bots").load()
        assert decide(view, 3) == gah.suggest(view, level, 3)


def test_the_manuals_bot_plays_a_game(install_bots):
    page = (ROOT / "docs" / "your-own-bot.md").read_text("utf-8")
    code, project = (
        re.search(rf"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("python", "toml")
    )
    ((name, target),) = tomllib.loads(project)["project"]["entry-points"]["gah.bots"].items()
    install_bots(code, **{name: target.partition(":")[2]})
    assert len((code + project).splitlines()) <= 20

    game = gah.new_game(seats=["bot:greedy", "bot:random"], seed=1)
    play_out(game, 1)

    assert game.winners == [0] and game.view(0).players[0].name == "Greedy bot"


def test_listing_bots_imports_none_and_leaves_out_names_that_are_taken_or_odd(install_bots):
    install_bots(FIRST, mine="decide", easy="decide", **{"two words": "decide"})
    bots = [seat for seat in valid_seats() if seat.startswith("bot:")]
    assert bots == [f"bot:{name}" for name in (*BOT_LEVELS, "mine")]
    gah.suggest(stage().view(0), "easy")
    assert "some_bots" not in sys.modules


def test_a_seat_for_a_bot_that_is_not_installed_is_refused_with_those_that_are(install_bots):
    install_bots(FIRST, mine="decide")
    with pytest.raises(gah.SetupError, match=r"Unknown seat 'bot:yours'.*bot:mine"):
        gah.new_game(seats=["human", "bot:yours"])


@pytest.mark.parametrize(
    ("answer", "moves"),
    [
        ("'PASS'", ["pass"]),
        ("gah.Move('pass')", ["pass"]),
        ("iter(['die 3', gah.Move('done'), 'end'])", ["die 3", "done", "end"]),
        ("[f'take {view.queue[-1]}', 'die 3']", None),
    ],
)
def test_a_bot_answers_with_one_move_or_several_up_to_a_reveal(install_bots, answer, moves):
    install_bots(answering(answer), mine="decide")
    view = stage(dice={3: 4}).view(0)
    assert list(map(str, gah.suggest(view, "mine"))) == (moves or [f"take {view.queue[-1]}"])


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (answering("1 / 0"), "failed: ZeroDivisionError in some_bots, line 2"),
        (answering("(1 / 0 for _ in 'x')"), "failed: ZeroDivisionError"),
        ("raise SystemExit", "failed: SystemExit"),
        ("def other(): pass", "failed: AttributeError"),
        (answering("None"), "illegal move. A move is a Move or its text, not NoneType"),
        (answering("[]"), "returned no move"),
        (answering("'die 9'"), "illegal move. Cannot play 'die 9'"),
        (answering("iter(lambda: 'die 3', 0)"), "illegal move"),
        (answering("['pass', 'pass']"), "once its turn is over"),
        ("def decide(view, seed): raise ValueError('\\x1b[2J')", r"\\x1b"),
    ],
)
def test_a_bot_that_fails_or_cheats_is_named(install_bots, code, reason):
    install_bots(code, mine="decide")
    with pytest.raises(gah.GahError, match=f"The bot 'mine' .*{reason}"):
        gah.suggest(stage(dice={3: 4}).view(0), "mine")


def test_a_bot_is_not_told_the_games_seed(install_bots):
    spy = "seeds = set()\ndef decide(view, seed): seeds.add(seed); return view.legal_moves[0]"
    install_bots(spy, mine="decide")
    play_out(gah.new_game(seats=["bot:mine", "automa:easy"], seed=5), 5)
    (seed,) = sys.modules["some_bots"].seeds
    assert seed != 5


def test_easy_stands_in_for_a_bot_that_fails_and_the_table_is_told_once(install_bots):
    install_bots("def decide(view, seed): raise OSError('/home/ada')", mine="decide")
    evening = Evening(stage(seats=("human", "bot:mine")))
    here, there = evening.session.watch(0), evening.session.watch(None, remote=True)

    play(here, "pass")
    evening.let_bots_play()

    (told,), (named,) = there.take_alerts(), here.take_alerts()
    assert "'mine' failed: OSError" in named.text and "Easy bot moves for it" in named.text
    assert "'mine'" in told.text and "ada" not in told.text
    assert evening.game.history.count("end") == 2 and here.notices.halted is None
    evening.session.close()


def test_a_save_opens_and_goes_on_once_its_bot_is_gone(install_bots, tmp_path):
    install_bots(FIRST, **{"m" * 48: "decide"})
    gah.save(gah.new_game(seats=[f"bot:{'m' * 48}"] * 2 + ["human"], seed=1), tmp_path / "a.toml")
    sys.path.remove(str(tmp_path / "bots"))
    other_bots.cache_clear()

    evening = Evening(gah.load(tmp_path / "a.toml"))
    while evening.game.seat_to_move == 2:
        play(evening.session.watch(2), str(evening.game.legal_moves()[0]))
    evening.let_bots_play()

    assert "Install its package" in evening.spectator.take_alerts()[0].text
    assert evening.game.seat_to_move == 2
    evening.session.close()


def test_simulate_reports_the_games_before_a_bot_failed(install_bots, capsys):
    code = """
        seeds = set()
        def decide(view, seed):
            seeds.add(seed)
            print("thinking")
            return view.legal_moves[0] if len(seeds) < 3 else "resign"
    """
    install_bots(code, mine="decide")
    seats = ["--seat=bot:mine", "--seat=automa:easy"]

    status = main(["simulate", *seats, "--games=5", "--seed=10", "--jobs=1", "--json"])

    out, err = capsys.readouterr()
    assert (status, json.loads(out)["games"]) == (1, 2)
    assert "seed 12 cannot go on. The bot 'mine' chose an illegal move" in err
