"""The pages on mods, followed as they are written."""

import ast
import os
import re
import runpy
import shlex
import site
import subprocess
import sysconfig
import venv
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

import gah
from gah.cli import main, play
from gah.folders import mods_folder
from gah.packs.checking.doubts import doubts_about
from gah.packs.loading.catalog import mix_of
from gah.packs.reading.sources import packs_by_id
from tests.packs.mods import DOCS, files_under, write_mod
from tests.staging import needs

BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```", re.DOTALL)
TIPS = """
import random, gah

def new():
    return gah.new_game(seats=["human", "human"], packs=["tip-jar"], seed=SEED)

def play_until(game, wanted):
    chance = random.Random(1)
    while not game.is_over and wanted not in map(str, moves := game.legal_moves()):
        eager = [m for m in moves if m.verb in ("take", "give", "checkin", "prepare")]
        game.play(chance.choice(eager or moves))
    return game

for SEED in range(50):
    if not (game := play_until(new(), "tips")).is_over:
        break
seat, before = game.seat_to_move, game.view(game.seat_to_move)
game.play("tips")
assert game.view(seat).why_not("tips") == "the jar is empty"
assert game.view(seat).players[seat].krones > before.players[seat].krones
gah.save(game, "game.toml")
resumed = gah.load("game.toml")
assert resumed.view(seat) == game.view(seat)
resumed.undo()
assert resumed.view(seat) == before
resumed.play("tips")
assert play_until(resumed, "").scores() == play_until(game, "").scores()
assert sum(line.vp for p in game.view(0).players for line in p.ledger if line.line == "Tips") > 0
print("played")
"""


def follow(page, folder, run):
    """Write each named block into `folder`, and run each command. `...` stands for any output."""
    for name, language, text in BLOCK.findall((DOCS / "mods" / page).read_text(encoding="utf-8")):
        if language != "console" and not name:
            continue  # only for reading
        if language != "console":
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
            continue
        for exchange in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
            command, _, shown = exchange.partition("\n")
            status, output = run(shlex.split(command))
            pattern = ".*".join(map(re.escape, shown.split("...")))
            assert re.fullmatch(pattern, output, re.DOTALL), output
            assert status == ("\ngah: " in shown)


def sources(folder):
    names = [name for name in files_under(folder) if name.endswith((".toml", ".py"))]
    return {name: (folder / name).read_text(encoding="utf-8") for name in names}


def test_the_first_tutorial_gives_the_guest_pack(gah_home, monkeypatch):
    games = []
    monkeypatch.setattr(play, "play", lambda game, notices=(): games.append(game) or 0)

    def run(words):
        with redirect_stdout(output := StringIO()), redirect_stderr(output):
            return main(words[1:]), output.getvalue()

    follow("tutorial.md", mods_folder() / "coffee-house", run)

    assert "coffee-house:chess-player" in games[0].view(0).queue
    assert len(games) == 2
    result = gah_home / "removed-mods" / "coffee-house"
    assert sources(result) == sources(DOCS / "examples" / "coffee-house")


def test_the_second_tutorial_gives_a_plugin_that_installs_saves_resumes_and_undoes(tmp_path):
    # A fresh environment that borrows this one's packages, so that nothing is downloaded.
    venv.create(home := tmp_path / "venv", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    borrowed = "".join(f"; site.addsitedir({path!r})" for path in site.getsitepackages())
    Path(paths["purelib"], "borrowed.pth").write_text(f"import site{borrowed}\n")
    # pip reads the second setting the wrong way round: 0 switches the isolation off.
    settings = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0", "PYTHONUTF8": "1"}
    headless = (
        "import sys, gah.cli.play; "
        "gah.cli.play.play = lambda game: int('tip-jar:rich-uncle' not in game.view(0).queue); "
        "sys.exit(gah.cli.main())"
    )

    def run(words):
        if "pip" in words:
            assert sources(tmp_path / "tip-jar") == sources(DOCS / "examples" / "tip-jar")
        arguments = ["-c", headless, *words[1:]] if words[0] == "gah" else words[1:]
        done = subprocess.run(
            [Path(paths["scripts"], "python"), *arguments],
            cwd=tmp_path,
            env=os.environ | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=240,
        )
        return done.returncode, done.stdout

    follow("plugin.md", tmp_path, run)

    assert Path(paths["purelib"], "gah_tip_jar", "pack", "cards.toml").is_file()
    assert run(["python", "-c", TIPS]) == (0, "played\n")
    saved = (tmp_path / "game.toml").read_bytes()
    with pytest.raises(gah.SaveError, match="gah-tip-jar"):  # this environment lacks it
        gah.load(tmp_path / "game.toml")
    assert (tmp_path / "game.toml").read_bytes() == saved


def test_the_example_plugin_imports_only_the_plugin_interface():
    modules = set()
    for path in (DOCS / "examples" / "tip-jar" / "gah_tip_jar").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                modules.add(node.module)
            elif isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)

    assert modules == {"dataclasses", "gah.plugin", "gah_tip_jar.jar"}


GUIDES = "".join((DOCS / "mods" / page).read_text("utf-8") for page in ("packs.md", "bending.md"))


@needs("automa", "ballrooms", "celebrities")
@pytest.mark.parametrize(
    "block", [block for block in BLOCK.findall(GUIDES) if block[1] == "toml"], ids=lambda _: ""
)
def test_each_sample_in_the_guide_is_a_sound_pack(block):
    packs = {"requires": ["automa", "ballrooms", "celebrities"]}
    seats = {"seats.automa": ["ruthless"]} if "automa_level" in block[2] else {}

    write_mod(block[2], **packs, **seats)
    mix = mix_of(["mod"], packs_by_id())

    assert mix.merger.edits(packs_by_id()["mod"])
    assert list(doubts_about(packs_by_id()["mod"], mix)) == []


@needs(
    "automa",
    "ballrooms",
    "celebrities",
    "official-solo",
    "some-more",
    "start-player",
    "unique-hotels",
)
def test_the_generated_pages_are_up_to_date():
    pages = runpy.run_path(str(DOCS.parent / "scripts" / "write_reference.py"))["pages"]()

    stale = [n for n, text in pages.items() if (DOCS / "mods" / n).read_text("utf-8") != text]

    assert not stale, "run: python scripts/write_reference.py"
