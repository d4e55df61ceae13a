"""What the other seats did stays told, over whole seeded games."""

from random import Random

import pytest

import gah
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.table.director import Director
from gah.tui.table.frames import Framer
from gah.tui.table.keys import key_names
from gah.tui.table.panels.news import NewsPanel
from tests.sweeps import sweep
from tests.tui.driving import running
from tests.tui.table.games import MODULES, eager_move
from tests.tui.table.test_every_frame import NoStage

GAMES = [(rival, packs) for rival in ("automa:hard", "official:hard") for packs in ((), MODULES)]
NAMED = {"take_guest": "guest", "hire": "staff", "claim": "politics"}


def new_session(rival, packs):
    return Session.begin(gah.new_game(seats=("human", rival), packs=packs, seed=77))


def turns(rival, packs):
    """Each frame that asks, with the opponent's events and gain in VP since the last one."""
    session, random = new_session(rival, packs), Random(1)
    director = Director(session, Settings(speed="instant"), NoStage())
    framer, seen = Framer(director), 0
    framer.keys = key_names({}, session.rules)
    director.resume()
    seat = next(player.seat for player in director.watcher.table.players if player.is_opponent)
    before = 0
    while question := director.chooser.question:
        log, vp = director.watcher.log, question.table.players[seat].vp
        events = [line.event for line in log[seen:] if line.event.seat == seat]
        yield framer.frame(), seat, events, vp - before
        seen, before = len(log), vp
        move = eager_move(question.moves, random)
        handout = question.handout(move)
        assert director.watcher.play(question.number, handout.moves if handout else [move])


def names_in(events, rules):
    for event in events:
        if kind := NAMED.get(event.kind):
            yield rules.entries(kind)[event.facts[kind]].name
        elif event.kind == "die":
            yield f" {event.facts['die']}"


@pytest.mark.parametrize(("rival", "packs"), sweep(GAMES, GAMES[-1]))
def test_an_account_has_every_vp_of_the_opponents_turns(rival, packs):
    counted = 0
    for frame, seat, events, gain in turns(rival, packs):
        if any(event.kind == "die" for event in events):
            (account,) = (account for account in frame.news if account.seat == seat)
            assert sum(deed.vp for deed in account.deeds) == account.vp
            assert sum(vp for _, vp in account.lines) == account.vp == gain
            counted += 1
    assert counted >= 7


def test_steps_are_called_steps_beside_vp_from_the_emperor():
    called = set()
    for frame, *_ in turns("automa:hard", ()):
        for account in frame.news:
            if account.deeds[-1].brief.startswith("+"):
                called.add(("Emperor" in dict(account.lines), "step" in account.deeds[-1].brief))
    assert called == {(True, True), (False, False)}


@pytest.mark.parametrize(("rival", "packs"), sweep(GAMES, GAMES[-1]))
async def test_the_smallest_table_drops_no_guest_die_hire_or_claim(rival, packs):
    told = [(frame, events) for frame, _, events, _ in turns(rival, packs)]
    async with running(new_session(rival, packs)) as user:
        top = user.app.screen.top
        for frame, events in told:
            if names := list(names_in(events, frame.table.rules)):
                top.show(frame)
                await user.settle()
                (panel,) = (panel for panel in top.query(NewsPanel) if panel.is_shown)
                rows = ("".join(cell.text for cell in row) for row in panel.rows)
                shown = " ".join(" ".join(rows).split())
                assert [name for name in names if name not in shown] == [], user.text
                assert len(panel.rows) <= panel.size.height, user.text
