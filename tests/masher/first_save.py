"""Saves a game of random moves. The gah under test runs this, since it must read the save."""

import json
import sys
from random import Random

import gah

table, round, seed = json.loads(sys.argv[1])
game, random = gah.new_game(**table, seed=seed), Random(seed)
while not game.is_over and round and game.view(0).round < round:
    game.play(random.choice(game.legal_moves()))
for _ in range(3 if game.is_over else 0):
    game.undo()
gah.save(game, "saves/mashed.toml")
