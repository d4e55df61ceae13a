"""What has to hold at every moment of any game, without an app."""

from random import Random

import pytest
from gah.tui.paint import length, words
from gah.tui.panels import spots
from gah.tui.panels.catalogue import painter
from gah.tui.panels.frame import framed
from gah.tui.panels.scene import Prompt, Scene
from gah.tui.table.items import ItemsDialog
from gah.tui.table.layout import lay_out
from gah.tui.table.panel import places

import gah
from gah.engine.model.moves import DONE
from gah.tui.table import asking, inspection
from tests.staging import position
from tests.tui.driving import AWKWARD_NAMES
from tests.tui.table.tables import MODULES, SOLO, chooser_of

NAMED = tuple(f"human:{name}" for name in AWKWARD_NAMES)
GAMES = {
    "automa": {"seats": SOLO},
    "official": {"seats": ("human", "official:hard"), "packs": MODULES},
    "four": {
        "seats": NAMED,
        "packs": (*MODULES, "start-player"),
        "options": {"base.staff": "draft"},
    },
}
SIZES = ((80, 24), (120, 36), (100, 30), (80, 24), (120, 30), (90, 50), (120, 36), (200, 60))


def moments(name, seed=0):
    game, random = gah.new_game(**GAMES[name], seed=seed), Random(seed)
    while not game.is_over:
        yield game, random
        legal = game.legal_moves()
        eager = [move for move in legal if move.verb not in ("pass", "done", "end", "die")]
        game.play(random.choice(eager if eager and random.random() < 0.8 else legal))


def reachable(chooser):
    """Every move that some sequence of lit spots and the boost switch arrives at."""
    found = set()
    for spot in chooser.lit:
        picked, moves = chooser.picked, chooser.moves_at(spot)
        if (move := chooser.choose(spot)) is None:
            found |= reachable(chooser)
        elif chooser.question.is_about_items(move):
            handout = chooser.question.handout(move)
            offered = {m for m in moves if m in handout.splits or m.args in handout.offered}
            found |= offered
        else:
            found.add(move)
        chooser.picked = picked
    return found


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_can_be_chosen(name):
    for game, _ in moments(name):
        chooser, found = chooser_of(game), set()
        for boosted in {frozenset(), chooser.boostable}:
            chooser.boosted = boosted
            found |= reachable(chooser)
        assert found == set(game.legal_moves())


def scene_of(chooser):
    prompt = Prompt(
        asking.title(chooser),
        asking.question(chooser),
        detail=asking.detail(chooser, chooser.cursor),
        buttons=asking.buttons(chooser),
    )
    return Scene(
        chooser.tableau,
        prompt,
        cursor=chooser.cursor,
        lit=frozenset(chooser.lit),
        forward=asking.forward(chooser),
    )


def check_layout(scene, size):
    layout = lay_out(scene, *size)
    assert sum(region.area for region in layout.values()) <= size[0] * size[1]
    assert (layout[spots.FOOTER].right, layout[spots.FOOTER].bottom) == size
    drawn = {}
    for id, region in layout.items():
        assert not any(region.overlaps(other) for other in layout.values() if other is not region)
        frame = 2 * (region.height > 1)
        drawing = painter(id)(scene, region.width - frame, (region.height - 2) * bool(frame))
        lines = framed(drawing, *region.size, 0, has_focus=False)
        assert [length(line) for line in lines] == [region.width] * region.height, id
        assert "failed" not in " ".join(map(words, lines))
        drawn |= dict(places(drawing.rows))
    return layout, drawn


@pytest.mark.parametrize("name", GAMES)
def test_the_table_fits_and_shows_whatever_the_cursor_is_on(name):
    for number, (game, random) in enumerate(moments(name, seed=1)):
        chooser = chooser_of(game)
        chooser.cursor = random.choice(chooser.lit)
        layout, drawn = check_layout(scene_of(chooser), SIZES[number % len(SIZES)])
        assert {spot for spot in chooser.lit if spot.panel in layout} <= drawn.keys()
        assert chooser.cursor in drawn
        spot = random.choice([spot for spot in drawn if spot.panel in layout])
        asking.detail(chooser, spot)
        assert inspection.pages(chooser.tableau, spot) or spot.panel == spots.PROMPT


@pytest.mark.parametrize("name", GAMES)
def test_whatever_is_set_in_the_items_dialog_can_be_played(name):
    opened = 0
    for game, random in moments(name, seed=2):
        chooser = chooser_of(game)
        move = random.choice(game.legal_moves())
        if move != DONE and (handout := chooser.question.handout(move)):
            dialog = ItemsDialog(handout, accept=None)
            for _ in range(4):
                dialog.move(*random.choice([(0, 1), (1, 0), (-1, 0)]))
            assert dialog.rows(scene_of(chooser), 60)
            game.copy().play(*handout.moves)
            opened += 1
    assert opened > 10


def enter_alone(game):
    """What Enter does at each choice, confirmations aside."""
    for _ in range(2000):
        if game.is_over:
            return game
        chooser = chooser_of(game)
        if not (handout := chooser.question.handout()):
            move = next(filter(None, (chooser.choose(chooser.cursor) for _ in range(4))))
            handout = chooser.question.handout(move)
        game.play(*(handout.moves if handout else [move]))
    raise AssertionError("Enter alone goes round in circles.")


@pytest.mark.parametrize("name", GAMES)
def test_enter_alone_finishes_with_four_check_ins_or_more(name):
    game = enter_alone(gah.new_game(**GAMES[name], seed=3))

    assert len(position(game).accommodated) >= 4
