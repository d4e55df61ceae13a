"""Challenges in packs: finding them, keeping them out of other games, and `gah mods check`."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.folders import mods_folder
from gah.packs.checking.changes import changes_of
from gah.packs.checking.checkup import check_pack, pack_at
from gah.packs.loading.catalog import available_packs, list_packs, rules_for
from gah.packs.reading.sources import bundled_packs
from tests.challenges import TILL, write_challenges
from tests.packs.mods import DOCS, OWL
from tests.staging import me, needs, position
from tests.sweeps import sweep


def findings(text, part="faults", **manifest):
    folder = write_challenges(text, **manifest)
    found = getattr(check_pack(pack_at(str(folder))), part)
    return [str(each).removeprefix(str(Path(folder, "cards.toml"))) for each in found]


def test_a_challenge_brings_its_seats_seed_and_house_rules_to_its_own_game_alone():
    write_challenges(TILL + OWL)
    game = gah.new_game(challenge="mod:short")
    state = timeline_of(game).state

    assert [seat.text for seat in state.setup.seats] == ["human", "bot:random"]
    assert (state.seed, me(game).krones, "mod:owl" in state.rules.guests) == (0, 15, True)
    assert list(state.rules.entries("challenge")) == ["mod:short"]
    assert not {"challenge", "house_rule"} & rules_for(["mod"]).content.entries.keys()
    assert me(gah.new_game(challenge="mod:till")).held == ()


def test_a_pack_of_challenges_alone_is_no_module():
    write_challenges()
    assert "mod" not in available_packs()
    write_challenges(TILL + OWL)
    assert "mod" in available_packs()


def test_gahs_own_packs_keep_their_challenges_apart():
    for pack in bundled_packs().values():
        kinds = {kind for file in pack.files for kind in file.tables}
        assert (
            kinds <= {"challenge", "challenge_set"}
            if pack.has_only_challenges
            else "challenge" not in kinds
        )


@pytest.mark.parametrize("key", ["base.side", '"base.side"'])
def test_an_option_may_be_written_with_quotes_or_without(key):
    write_challenges(f'[challenge.sun]\nname = "Sun"\noptions = {{ {key} = "day" }}')

    assert me(gah.new_game(challenge="mod:sun")).hotel.startswith("day")


@needs("automa")
def test_the_manuals_challenges_are_sound():
    page = (DOCS / "mods" / "challenges.md").read_text("utf-8")
    blocks = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    checkup = check_pack(pack_at(str(write_challenges("\n".join(blocks)))))

    assert (checkup.faults, checkup.solved) == ((), 2)


@needs("ballrooms")
def test_it_may_change_the_cards_of_packs_that_its_own_does_not_require():
    write_challenges("""
        [challenge.ball]
        name = "Ball"
        packs = ["ballrooms"]
        change.guest.debutante.vp = 9
        remove.guest = ["earl"]
        deal_first = { guest = ["debutante"] }
    """)
    game = gah.new_game(challenge="mod:ball")

    assert game.view(0).card("guest", "debutante").vp == 9
    assert "debutante" in game.view(0).queue and "earl" not in position(game).rules.guests


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"challenge": "till"}, "Did you mean 'mod:till'?"),
        ({"challenge": "mod:tll"}, "Did you mean 'mod:till'?"),
        ({"challenge": ""}, "There is no challenge ''"),
        ({"challenge": 3}, "must be the id of one"),
        ({"challenge": "mod:till", "seed": 0}, "brings its own"),
        ({"challenge": "mod:till", "seats": ["human", "human"]}, "brings its own"),
        ({}, "2 to 4 seats"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(given, problem):
    write_challenges()
    with pytest.raises(gah.SetupError) as error:
        gah.new_game(**given)

    assert problem in str(error.value)


@pytest.mark.thorough
def test_a_broken_challenge_spoils_neither_its_neighbours_nor_its_pack():
    write_challenges(TILL.replace('name = "A short season"', "name = 3") + OWL)

    assert not gah.new_game(challenge="mod:till").is_over
    assert "mod:owl" in rules_for(["mod"]).guests
    assert "must be text" in str(list_packs()[-1].faults[0])
    with pytest.raises(gah.PackError, match=r"cards\.toml:17: \[challenge\.short\] name"):
        gah.new_game(challenge="mod:short")


SLIPS = [
    ('set = "first"', 'set = "frist"', 7, "did you mean 'first'?"),
    ("stop_after", "stop_aftr", 8, "did you mean 'stop_after'?"),
    ("{ turns = 1 }", "{}", 8, "needs `turns`, `round` or `goals`"),
    ('of = "krones", at_least = 4', 'of = "krone", at_least = 4', 11, "did you mean 'krones'?"),
    ("at_least = 4", "at_least = 5", 13, "does not meet: Gain 5 krones (4/5)"),
    ("gain 4 krones", "gain 4 krons", 13, "Did you mean 'gain 4 krones'?"),
    ("; end", "", 13, "stops before the end; it could go on with 'end'"),
    ("; end", "; end; die 1", 13, "the game is over before move 4"),
    ("cafe = {}", 'vacant = ["a9"]', 14, "there is no room 'a9'"),
    ("bot:random", "bot:rondom", 20, "Unknown seat 'bot:rondom'"),
    ('"human", "bot:random"', '"bot:random", "human"', 20, 'must begin with "human"'),
    (', "bot:random"', "", 22, "needs a rival"),
    ("last_round = 1", 'packs = ["balrooms"]', 21, "Unknown pack 'balrooms'"),
    ("last_round = 1", 'options = { "base.side" = "dusk" }', 21, "cannot be 'dusk'"),
    ("last_round = 1", 'deal_first = { guest = ["erl"] }', 21, "did you mean 'earl'?"),
    ("last_round = 1", "last_round = 0", 21, "must be from 1 to 99"),
    ("last_round = 1", 'remove.guest = ["erl"]', 21, "did you mean 'earl'?"),
    ('[{ count = "won" }]', str([{"count": "won"}] * 4).replace("':", "' ="), 22, "at most 3"),
    ('do = "gain"', 'do = "gian"', 26, "did you mean 'gain'?"),
    (
        'name = "First steps"',
        'name = "A"\nsection = "daily"',
        3,
        "cannot change the daily game",
    ),
    ("[challenge_set.first]", "[change.challenge.x]\n[challenge_set.first]", 1, "cannot alter"),
    ("[challenge_set.first]", "[chalenge.x]\n[challenge_set.first]", 1, "mean 'challenge'?"),
]


@pytest.mark.parametrize(("old", "new", "line", "problem"), sweep(SLIPS, *SLIPS[1::4]))
def test_the_check_gives_the_file_the_line_and_a_way_out(old, new, line, problem):
    (fault,) = findings(TILL.replace(old, new, 1))

    assert fault.startswith(f":{line}: ") and problem in fault


@pytest.mark.thorough
def test_the_check_notes_what_can_never_be_had():
    notes = findings(TILL.replace("opens_at = 2", "opens_at = 3"), "notes")

    assert notes == [
        ":19: [challenge.short] opens_at: never opens: only 2 can be earned before it",
        ":16: [challenge.short] has no `solution` to show that its stars can be won",
    ]


def test_the_check_reads_a_challenge_out():
    till, short = changes_of(pack_at(str(write_challenges())))

    assert till.text[:3] == ("Gain 2 krones", "Gain 4 krones", "You have 1 turn.")
    assert "Rich: At once: gain 5 krones" in short.text


@needs("automa")
def test_the_example_is_sound_and_solved():
    shutil.copytree(DOCS / "examples" / "hard-times", mods_folder() / "hard-times")
    checkup = check_pack(pack_at("hard-times"))

    assert (checkup.faults, checkup.notes, checkup.solved) == ((), (), 2)


def test_an_ordinary_game_loads_nothing_of_challenges(tmp_path):
    code = f"""if True:
        import sys, gah, gah.cli, gah.session, gah.tui.app, gah.tui.table.screen
        gah.cli.make_parser()
        gah.save(gah.new_game(seats=["human", "human"]), path := {str(tmp_path / "a.toml")!r})
        gah.session.Session.open(__import__("pathlib").Path(path)).watch(0).table.goals
        print(*sys.modules)
    """
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    wanted = ("challenge", "career", "daily", "progress", "kit.goals", "school", "table.coach")
    loaded = [m for m in modules if m.startswith("gah.") and any(word in m for word in wanted)]

    assert loaded == ["gah.cli.challenges"]
