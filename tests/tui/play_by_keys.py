"""Plays a game by keys alone, in a process of its own, and prints what came of each key as JSON.

With the argument `gibberish`, no message holds its English, not even as a `str`. Many are made on
import, so gah is imported only once that is arranged.
"""

import asyncio
import json
import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from random import Random

KEYS = {"enter": 40, "left": 2, "right": 2, "up": 2, "down": 2, "escape": 1, "b": 2, "x": 1, "u": 1}
"""How often each is pressed."""
MOST_KEYS = 1500
PACK_SYNTAX = "colour symbol"
"""A pack writes its hotels' floors in these letters."""


def import_gah_in_gibberish():
    """Scramble every template, before the packages' own `__init__` can make a message."""
    packages = []
    for name in ("gah", "gah.text"):
        sys.modules[name] = module_from_spec(find_spec(name))
        packages.append(sys.modules[name])
    scrambled = import_module("tests.text.gibberish").Gibberish().gettext
    template = import_module("gah.text.template")

    class ScrambledTemplate(template.Template):
        def __new__(cls, one, many="", context=""):
            if not context.startswith(PACK_SYNTAX):
                one, many = scrambled(one), scrambled(many)
            return super().__new__(cls, one, many, context)

    template.Template = ScrambledTemplate
    for package in reversed(packages):
        package.__spec__.loader.exec_module(package)


def keys_for(game, rounds):
    """Keys at random, and a boost at every chance until one is played."""
    for key in Random(1).choices(list(KEYS), KEYS.values(), k=MOST_KEYS):
        if has_boost(game.legal_moves()) and not has_boost(game.history):
            yield from ("b", "enter", "enter")
        if game.is_over or game.view(0).round > rounds:
            return
        yield key


def has_boost(moves):
    return any("boost" in str(move).split() for move in moves)


async def play(rounds, packs):
    import gah
    from gah.session import Session
    from gah.storage.profile.settings import Settings
    from tests.tui.driving import SOLO, running

    Settings(speed="instant").save()
    game = gah.new_game(seats=SOLO, packs=packs, seed=3)
    view = game.view(0)
    words = [view.prompt, view.why_not("end"), view.describe(view.legal_moves[0])]
    histories = []
    async with running(Session.begin(game), (120, 36)) as user:
        for key in keys_for(game, rounds):
            await user.press(key)
            histories.append([key, len(game.history), *map(str, game.history[-1:])])
    return {
        "words": words,
        "after_each_key": histories,
        "history": list(map(str, game.history)),
        "scores": [player.vp for player in game.view(0).players],
        "round": game.view(0).round,
        "is_over": game.is_over,
    }


if __name__ == "__main__":
    language, rounds, *packs = sys.argv[1:]
    if language == "gibberish":
        import_gah_in_gibberish()
    print(json.dumps(asyncio.run(play(int(rounds), packs))))
