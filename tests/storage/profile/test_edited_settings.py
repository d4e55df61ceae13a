"""`settings.toml` is the player's file: a slip costs one value, and gah changes only its own."""

import sys

import pytest

import gah
from gah.storage.profile.settings import MAX_SETTINGS_BYTES, LastGame, Settings, settings_path

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="a link needs special rights")
MINE = """\
# Mine, for the small laptop
theme = 'light'   # easier by day
speed = "slow"
future = 1

[keys]
# as in my editor
table.undo = ["z", "f2"]
"table.hint" = "i"
"""


def write(text, encoding="utf-8"):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_bytes(text.encode(encoding))


def text():
    return settings_path().read_bytes().decode()


@pytest.mark.parametrize(
    ("slip", "problem"),
    [
        ('ascii = "yes"', "ascii must be true or false"),
        ('speed = "warp"', "speed must be one of: slow, normal, fast, instant"),
        ('speed = "\\u001b"', "control character"),
        ('format = "one"', "format must be a whole number"),
        ("keys = 5", "keys must be a table"),
        ("keys.undo = 5", "keys.undo must be text"),
        ('keys."\\u001b" = "z"', "control character"),
        ('last_game.seats = "human"', "last_game.seats must be a list"),
        ('last_game.sets = ["human"]', "no setting 'last_game.sets'; did you mean 'seats'"),
        ("last_game.options.base.side = 1", "last_game.options.base.side must be text"),
        ("ascii = True", "Line 2 of settings.toml is ignored"),
        ("speed = fast", "put text in quotes"),
        ("speed: 'fast'", "with = and not a colon"),
        ("speed = \u201cfast\u201d", "straight quotes"),
        ('speed = "fast', "Line 2"),
        ('theme = "dark"', "it defines 'theme' a second time"),
        ('keys.undo = ["z",\n  "f2"', "Line 2"),
    ],
)
def test_a_wrong_value_is_named_and_costs_no_other(slip, problem):
    write(original := f'theme = "light"\n{slip}\nlessons = false\n')

    settings = Settings.load()

    assert settings == Settings(theme="light", lessons=False)
    (notice,) = settings.notices
    assert problem in notice and notice.isprintable()
    assert text() == original

    settings.hand_over = False
    settings.save()

    assert Settings.load() == settings
    assert all(line in text() for line in original.splitlines())


def test_a_wrong_key_or_part_of_the_last_game_leaves_its_neighbours():
    write('[keys]\na = 1\nb = "x"\n[last_game]\nseats = [1]\npacks = ["mod"]\n')

    settings = Settings.load()

    assert settings == Settings(keys={"b": "x"}, last_game=LastGame(packs=("mod",)))
    assert len(settings.notices) == 2


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_change_keeps_the_comments_the_order_and_the_spelling(newline):
    write(MINE.replace("\n", newline))
    settings = Settings.load()

    settings.theme, settings.keys = "dark", {"table.undo": "y"}
    settings.save()

    expected = MINE.replace("light", "dark").replace('["z", "f2"]', '"y"')
    assert text() == expected.replace('"table.hint" = "i"\n', "").replace("\n", newline)


@pytest.mark.parametrize(
    "layout",
    [
        MINE,
        "# only a comment",
        'keys = { "table.undo" = "z" }\nlast_game = { seats = ["human"] }',
        'keys.table.undo = "z"\nspeed = "slow"\nkeys.table.redo = "y"\nlast_game.packs = []',
        '[keys.table]\nundo = "z"\n[last_game.options]\n"base.side" = "night"\n[keys.app]\nx = "x"',
        "keys = 5\nlast_game = []\nascii = 'no'\n[speed]\nfast = true",
        "[last_game]\noptions = 3",
        "keys.'table.undo' = 'z'",
    ],
    ids=range(8),
)
def test_every_setting_can_be_written_into_any_layout(layout):
    write(layout)
    settings = Settings.load()

    settings.ascii, settings.speed = True, "instant"
    settings.keys = {"table.undo": "'", "table.quit": "x"}
    settings.last_game = LastGame(("human:東京", "bot:easy"), ("mod",), {"base.side": "day"})
    settings.save()

    assert Settings.load() == settings


def test_the_first_releases_warning_against_comments_goes():
    title = "# The settings of gah."
    write(f"{title} It writes this file anew, without comments, when one changes.\nformat = 1\n")

    Settings(ascii=True).save()

    assert text() == f"{title}\nformat = 1\nascii = true\n"


def test_two_windows_each_keep_the_key_that_they_changed():
    one, other = Settings.load(), Settings.load()
    one.keys["a"], other.keys["b"] = "x", "y"

    one.save()
    other.save()

    assert Settings.load().keys == {"a": "x", "b": "y"}


def test_a_comment_in_the_old_windows_code_page_does_no_harm():
    write('# für Jürgen\ntheme = "light"\n', "cp1252")
    settings = Settings.load()
    settings.ascii = True
    settings.save()

    assert text() == '# für Jürgen\ntheme = "light"\nascii = true\n'


def test_settings_that_would_be_too_long_to_read_are_not_written():
    write(original := "#" * (MAX_SETTINGS_BYTES - 5) + "\n")
    settings = Settings.load()
    settings.ascii = True

    with pytest.raises(gah.SaveError, match="would pass the limit of 100,000 bytes"):
        settings.save()
    assert text() == original


@needs_links
@pytest.mark.parametrize(
    ("content", "kept_in"),
    [("# mine\nascii = 5\n", "gah.toml"), ("# mine\n[keys\n", "gah.toml.damaged")],
)
def test_a_link_stays_a_link_to_the_same_file(content, kept_in, tmp_path, gah_home):
    (target := tmp_path / "gah.toml").write_text(content)
    gah_home.mkdir()
    settings_path().symlink_to(target)

    settings = Settings.load()
    assert len(settings.notices) == 1
    assert target.read_text() == content
    settings.speed = "slow"
    settings.save()

    assert settings_path().readlink() == target
    assert Settings.load().speed == "slow"
    assert (tmp_path / kept_in).read_text().startswith(content)
