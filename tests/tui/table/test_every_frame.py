"""Draws every position of seeded games at the three sizes, and looks for what is cut or lost."""

import json
import re
import shutil
from contextvars import copy_context
from itertools import product
from random import Random

import pytest
from textual.geometry import Offset

import gah
from gah.cli.language import players_language
from gah.folders import mods_folder
from gah.kit import lines, memory, signs
from gah.packs.loading.catalog import rules_for
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.text import msg, readable
from gah.text.spelling import spell_with
from gah.tui.look.ascii import REPERTOIRES
from gah.tui.table import keys
from gah.tui.table.choosing import spots
from gah.tui.table.director import Director
from gah.tui.table.frames import Framer
from gah.tui.table.tabletop import COVERED
from tests.kit.afresh import afresh
from tests.packs.mods import DOCS
from tests.sweeps import sweep
from tests.tui.driving import AWKWARD_NAMES, running
from tests.tui.languages import READINGS, read_in
from tests.tui.table.games import CHALLENGE, GAMES, LONG_NAME, MOD, eager_move

SIZES = ((80, 24), (120, 36), (180, 50))
ARROWS = ((0, -1), (0, 1), (-1, 0), (1, 0))
DETOURS = 0.15
"""How often the cursor also visits a panel that is in view anyway."""
SPELL = REPERTOIRES["ascii"].spell
NAMES = " ".join([LONG_NAME, *AWKWARD_NAMES, *map(SPELL, AWKWARD_NAMES)])
CHOSEN_NAMES = f"{NAMES} {NAMES.upper()}"
"""Only a name that a player or a mod has chosen may be shortened."""
UNDRAWN = (msg("The panel {id} failed:"), msg("A reward: inspect it"))
"""The end of each is looked for, since a card may wrap it."""
ALWAYS_IN_VIEW = {spots.HEADER, spots.POLITICS, spots.EMPEROR, spots.PROMPT}


class NoStage:
    """Lets a director go from choice to choice with no screen."""

    is_active = True

    def show_scoring(self, step, then):
        then()

    def __getattr__(self, name):
        return lambda *args: None


def choices(chooser):
    """Put the cursor in each panel with something to choose, and again after a first pick."""
    for panel in dict.fromkeys(spot.panel for spot in chooser.lit):
        picked, chooser.cursor = chooser.picked, chooser.best_in(panel)
        yield
        halfway = (s for s in chooser.lit if s.panel == panel and len(chooser.moves_at(s)) > 1)
        if (spot := next(halfway, None)) and chooser.choose(spot) is None:
            yield from choices(chooser)
        chooser.picked = picked


def new_game(options, seed):
    return gah.new_game(**options) if "challenge" in options else gah.new_game(**options, seed=seed)


def frames(options, seed):
    """Each position as its player sees it, with the cursor on whatever has to come forward."""
    session = Session.begin(new_game(options, seed))
    director = Director(session, Settings(speed="instant", hand_over=False), NoStage())
    framer, random = Framer(director), Random(seed)
    framer.keys = keys.key_names({}, session.rules)
    director.resume()
    while question := (chooser := director.chooser).question:
        yield (first := framer.frame())
        for _ in choices(chooser):
            panel = chooser.cursor.panel
            is_behind = panel == spots.STAFF or panel in chooser.side_panels
            if (is_behind and panel != first.cursor.panel) or random.random() < DETOURS:
                yield framer.frame()
        move = eager_move(question.moves, random)
        handout = question.handout(move)
        assert director.watcher.play(question.number, handout.moves if handout else [move])


def by_arrows(top, start):
    reached, rest = {start}, [start]
    while rest:
        here = rest.pop()
        new = {top.within(here, *arrow) for arrow in ARROWS} - reached - {None}
        reached |= new
        rest += new
    return reached


def can_be_clicked(panel, spot):
    place = panel.spots[spot]
    cells = (Offset(x, y) for y in place.line_range for x in place.column_range)
    return any(at.x < panel.size.width and panel.spot_at(at) == spot for at in cells)


def faults_of(top, panel):
    panel.paint()
    text = "\n".join("".join(cell.text for cell in row) for row in panel.rows)
    width = panel.scrollable_content_region.width
    if panel.lost or any(lines.length(row) > width for row in panel.rows):
        yield "is too wide"
    may_scroll = panel.panel == spots.STAFF or panel in top.side.panels
    in_view = top.screen.find_widget(panel).visible_region if panel.rows else panel.region
    if not may_scroll and (len(panel.rows) > panel.size.height or in_view != panel.region):
        yield "is too high"
    for line in text.splitlines():
        *cut, _ = line.split(signs.ELLIPSIS)
        if any(part.split()[-1] not in CHOSEN_NAMES for part in cut):
            yield "shortens a word"
    if any(re.split("[}:] ", readable(words))[-1].strip(":") in text for words in UNDRAWN):
        yield "leaves something undrawn"
    lit = {spot for spot in top.shown.lit if spot.panel == panel.panel}
    if not all(spot in panel.spots and can_be_clicked(panel, spot) for spot in lit):
        yield "has a choice that no click reaches"
    cursor = top.shown.cursor
    if cursor.panel == panel.panel and not lit <= by_arrows(top, cursor):
        yield "has a choice that no arrow reaches"


@pytest.fixture
def broken_words(monkeypatch):
    """Collects the words that had to go on in the next row."""
    found, break_up = [], lines._broken

    def spy(word, width):
        pieces = list(break_up(word, width))
        found.extend(pieces[1:])
        return pieces

    monkeypatch.setattr(lines, "_broken", spy)
    lines._wrapped.cache_clear()
    monkeypatch.setattr(memory, "voice", lambda: spy)  # so that no piece is known already
    return found


def faults_on(top, broken_words):
    in_view = [panel for panel in top.panels if panel.is_shown]
    yield from ((panel.panel, fault) for panel in in_view for fault in faults_of(top, panel))
    yield from ((name, "is hidden") for name in ALWAYS_IN_VIEW - {p.panel for p in in_view})
    if not top.place_of(top.shown.cursor):
        yield top.shown.cursor.panel, "has the cursor out of view"
    covered = {spot.panel for spot in top.shown.lit} - {panel.panel for panel in in_view}
    ways = {spot.id for spot in top.panel(spots.PROMPT).spots}
    # The Staff and the side are opened from the footer.
    if (behind := covered & set(COVERED)) and not ways & {f"bring({name!r})" for name in behind}:
        yield min(behind), "cannot be uncovered by a click"
    if broken_words:  # perhaps only in a draft for another width
        for panel in in_view:
            broken_words.clear()
            with afresh():
                panel.repaint()
            yield from ((panel.panel, "cuts a word") for _ in broken_words[:1])
        broken_words.clear()


async def faults_in(options, broken_words, sizes=SIZES, seed=1, *, is_ascii=False):
    """Each with the screen that it is on."""

    def framed():
        spell_with(lambda: SPELL if is_ascii else str)
        with players_language():
            return list(frames(options, seed))

    shown = copy_context().run(framed)
    assert len(shown) > 50
    Settings(hand_over=False, ascii=is_ascii).save()
    async with running(Session.begin(new_game(options, seed))) as user:
        top = user.app.screen_stack[1].top
        user.app.screen_stack[1].close_dialogs()
        for size in sizes:
            await user.resize(*size)
            for frame in shown:
                top.show(frame)
                await user.settle()
                for fault in faults_on(top, broken_words):
                    yield size, *fault, user.text


async def check_game(options, broken_words, *, is_ascii=False):
    faults = [fault async for fault in faults_in(options, broken_words, is_ascii=is_ascii)]
    assert not faults, "{} {} {}:\n{}".format(*faults[0])


@pytest.mark.parametrize(("name", "language"), sweep(product(GAMES, READINGS), ("official", "de")))
async def test_no_word_is_cut_and_every_choice_can_be_reached(
    name, language, broken_words, monkeypatch
):
    await check_game(GAMES[name], broken_words, is_ascii=read_in(monkeypatch, language))


@pytest.mark.thorough
async def test_nor_with_another_item_six_floors_and_long_names(write_mod, broken_words):
    write_mod("grand", MOD)
    seats = (f"human:{LONG_NAME[:23]}", "automa:easy")
    await check_game({"seats": seats, "packs": ["grand"]}, broken_words)


@pytest.mark.thorough
@pytest.mark.parametrize("seats", ['"human"', '"human", "official:hard"'])
async def test_nor_under_the_goals_of_a_challenge(write_mod, broken_words, seats):
    write_mod("mod", CHALLENGE.format(seats=seats))
    await check_game({"challenge": "mod:long"}, broken_words)


@pytest.mark.thorough
async def test_nor_with_cards_that_bend_the_rules(gah_home, broken_words):
    folder = shutil.copytree(DOCS / "examples" / "curiosities", mods_folder() / "curiosities")
    usual = rules_for([])
    gone = {"guest": list(usual.guests)[6:], "staff": list(usual.staff)[4:]}
    removals = "".join(f"{kind} = {json.dumps(ids)}\n" for kind, ids in gone.items())
    (folder / "few.toml").write_text(f"[remove]\n{removals}")
    options = {"seats": ("human", "automa:easy"), "packs": ["curiosities"]}

    faults = [fault async for fault in faults_in(options, broken_words)]

    # A reward that is too long for a card says so, and is read by inspecting it.
    faults = [f for f in faults if f[2] != "leaves something undrawn" or "failed" in f[3]]
    assert not faults, "{} {} {}:\n{}".format(*faults[0])
