"""In a language that has all of the template, no screen shows English, and none reads markup."""

import re
from random import Random

import pytest

import gah
from gah.packs.loading.challenges import all_challenges
from gah.packs.reading.sources import bundled_packs
from tests.sweeps import sweep
from tests.text.catalogues import made_up, scrambled
from tests.tui.languages import english_in, speak
from tests.tui.screens.test_every_screen import AMONG_FRIENDS, SCREENS, play_before, visit  # noqa: F401
from tests.tui.table.games import GAMES, eager_move
from tests.tui.table.tables import at_table

NAMES = ("Аня", "Боря", "Вера", "Глеб")
HUMANS = tuple(f"human:{name}" for name in NAMES)
ASIDES = (
    "i",
    "o i",
    "o o i",
    "p i",
    "k",
    "s i",
    "h i",
    "g i",
    "c i",
    "l",
    "v",
    "? right right",
    "u",
)
ASIDES += ("1 i", "6 enter", "b", "e", "x", "r", "ctrl+s", "ctrl+p")
MOST_STEPS = 1500
OWN_WORDS = ("confirm", "notice", "name", "ending", "invitations")
"""These screens show what their tests give them."""
TYPED = {
    "module": "Ada Max",
    "my-box": "my-box",
    "box-entry": "red max right game-end",
    "mods": " ".join(["automa.card", *bundled_packs()]),
    "cards": "do",
    "chat": "hi",
    "daily": "gah daily --date",
    "settings": "English Deutsch",
    "commands": "English Deutsch",
}
"""Names, ids, commands, and values as a pack spells them."""


def with_names(options):
    named = (
        HUMANS[n] if seat.startswith("human:") else seat for n, seat in enumerate(options["seats"])
    )
    return {**options, "seats": list(named)}


async def english_of_a_game(game, size, rounds):
    """Between its moves, Enter plays some and other keys look around."""
    found, random = {}, Random(1)

    def look():
        seen = f"{player.text}\n{player.notices}"
        typed = f"{player.session.path.name} {TYPED['commands']}"
        found.update(dict.fromkeys(english_in(seen, typed), seen))

    async def press(*keys):
        for key in keys:
            await player.press(key)
            look()

    async with at_table(game, size) as player:
        for _ in range(MOST_STEPS):
            if player.is_waiting:
                await player.until(lambda: not player.is_waiting)
            if player.screen_name in ("ResultsScreen", "EndingScreen"):
                await press(*["right"] * 3)
            if game.view(0).round > rounds or player.screen_name in (
                "ResultsScreen",
                "EndingScreen",
            ):
                break
            if not player.screen.is_active or game.is_over or random.random() < 0.2:
                await press("enter")
            elif random.random() < 0.2:
                await press(*random.choice(ASIDES).split(), "escape")
            elif question := player.screen.chooser.question:
                handout = question.handout(move := eager_move(question.moves, random))
                player.screen.director.watcher.play(
                    question.number, handout.moves if handout else [move]
                )
                await player.settle()
                look()
        assert game.is_over or game.view(0).round > rounds
    return found


def report(found):
    return f"{sorted(found)}\n" + "\n".join(dict.fromkeys(found.values()))[:9000]


@pytest.mark.parametrize(
    ("name", "rounds"), sweep([("official", 1), *((n, 7) for n in GAMES)], ("official", 1))
)
async def test_a_game_leaves_no_english(name, rounds, monkeypatch):
    speak(monkeypatch, made_up())
    game = gah.new_game(**with_names(GAMES[name]), seed=3)
    size = (80, 24) if name in ("automa", "celebrities") else (120, 36)
    assert not (found := await english_of_a_game(game, size, rounds)), report(found)


@pytest.mark.thorough
@pytest.mark.parametrize("section", ["school", "puzzles", "campaign"])
async def test_nor_does_a_challenge(section, monkeypatch):
    speak(monkeypatch, made_up())
    first = next(found for found in all_challenges() if found.set.section == section)
    game = gah.new_game(challenge=first.id)
    assert not (found := await english_of_a_game(game, (120, 36), 7)), report(found)


@pytest.mark.parametrize("name", sweep([n for n in SCREENS if n not in OWN_WORDS], "saved-games"))
async def test_nor_does_a_screen_around_the_table(name, launch, play_before, gah_home, monkeypatch):  # noqa: F811
    speak(monkeypatch, made_up())
    seats = ("human:You" if name.startswith("records-") else "human", "bot:easy", "bot:easy")
    if name in AMONG_FRIENDS:
        seats = HUMANS
    play_before(name, seats, "Пятница")
    typed = " ".join([TYPED.get(name, ""), *(path.name for path in gah_home.glob("saves/*"))])
    async with launch(size=(180, 50)) as user:
        await visit(user, name, seats)
        assert english_in(user.text, typed) == set(), user.text


def with_markup(text):
    return f"[/x][b]{scrambled(text)}" if len(text) > 1 else text


@pytest.mark.parametrize("name", sweep(SCREENS, "commands"))
async def test_brackets_in_a_translation_are_text(name, launch, play_before, monkeypatch):  # noqa: F811
    speak(monkeypatch, made_up(with_markup))
    play_before(name)
    async with launch(size=(180, 50)) as user:
        await visit(user, name)
        if name == "commands":
            await user.press("x")
            await user.wait_for("[/x][b]" + scrambled("Quit"))
        assert "[/x][b]" in user.text.lower() and not user.app.crash_message


def long_and_wide(text):
    """Three times as wide, in words that no line can hold."""
    return re.sub("[А-я]", "字x", scrambled(text)) if len(text) > 1 else text


@pytest.mark.thorough
@pytest.mark.parametrize(
    "translate", [long_and_wide, lambda text: re.sub("[А-я ]", "", scrambled(text)) or "."]
)
async def test_a_game_can_be_played_in_words_of_any_length(translate, monkeypatch):
    speak(monkeypatch, made_up(translate))
    game = gah.new_game(**GAMES["official"], seed=3)
    await english_of_a_game(game, (80, 24), 7)
    assert game.is_over
