"""Nothing that a visit hands out holds the seed, a pile, another hand, or a path of the host's."""

from dataclasses import replace
from pathlib import Path

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.model.errors import SaveError
from gah.engine.vocabulary.plugin_words import worded
from gah.session.friends import Visit
from gah.session.history import History
from gah.storage.files import disk
from tests.session.friends.company import THREE, asked, choose, new_game, play_until
from tests.session.test_secrets import SEED, check_secrets, everything_in, handed_out

METHODS = {"watch", "start", "close", "say", "ask", "answer", "withdraw", "why_not"}
METHODS |= {"report_crash", "at_stake", "would_assist"}


def given_by(visit):
    """Every public part, so that one which is added later is searched too."""
    names = {name for name in dir(visit) if not name.startswith("_")} - METHODS - {"watcher"}
    parts = [getattr(visit, name) for name in sorted(names)]
    assert not any(map(callable, parts)), "a new method has to be tried here"
    parts += [visit.at_stake(seat) for seat in range(len(visit.seats))]
    return [*parts, *handed_out(visit.watcher), *handed_out(visit.watch(None))]


def test_a_draft_with_a_request_and_a_bot_in_a_seat_keeps_every_secret(gather):
    game = gah.new_game(seats=THREE, seed=SEED, options={"base.staff": "draft"})
    evening = gather(game, host_seat=0)
    ada, bo, cy = visits = evening.visits
    rules, known = evening.session.rules, set()

    def has_made(count):
        players = timeline_of(game).state.players
        known.update(players[1].hand, players[1].looking, *(player.staff for player in players))
        return len(game.history) >= count

    for count in (1, 4, 30):
        play_until(visits, lambda count=count: has_made(count))
        ada.ask("undo")
        check_secrets(given_by(bo), 1, rules.staff.keys() - rules.guests.keys() - known)
    play_until(visits, lambda: has_made(0) and cy.watcher.question)
    cy.close()
    evening.party.stand_in(2, "random")
    evening.let_bots_play()
    has_made(0)
    check_secrets(given_by(bo), 1, rules.staff.keys() - rules.guests.keys() - known)
    assert isinstance(bo, Visit) and bo.remarks


def test_a_failed_save_a_bug_and_a_crashed_screen_name_the_hosts_files_to_the_host_alone(
    gather, gah_home, monkeypatch
):
    def fail(*args, **keywords):
        raise SaveError(f"Cannot write {gah_home}")

    def texts(*given):
        found = [value for value, _ in everything_in(given, {})]
        return " ".join(str(value) for value in found if isinstance(value, str | Path))

    evening = gather(host_seat=0)
    host, guest, _ = evening.visits
    monkeypatch.setattr(disk, "write_whole", fail)
    choose(asked(evening.visits))
    monkeypatch.setattr(History, "play", lambda *_: (gah_home / "missing").read_bytes())
    question = guest.watcher.question
    assert not guest.watcher.play(question.number, [question.suggestion])
    told = guest.report_crash(OSError(str(gah_home)))

    to_guest = texts(told, given_by(guest))
    assert "The host cannot save it" in to_guest and "went wrong on the host" in to_guest
    assert gah_home.name not in to_guest and "crash" not in to_guest
    to_host = texts(host.watcher.take_alerts())
    assert "The screen of Bo has failed" in to_host and to_host.count("gah-crash-") == 2


@pytest.mark.parametrize("folder", ["/home/ada/my mods/", "C:\\Users\\Ada L\\", "~/ada/"])
def test_a_plugins_error_on_the_table_names_no_folder(gather, monkeypatch, folder):
    def fail(*args):
        raise ImportError(f"cannot import 'x' from 'y' ({folder}y.py), and 1 / 0")

    table = gather(new_game(packs=["ballrooms"])).visits[1].watcher.table
    registry, id = table.rules.registry, next(iter(table.rules.registry.panels))
    monkeypatch.setitem(registry.panels, id, replace(registry.panels[id], draw=fail))
    monkeypatch.setattr(registry, "markers", [fail])
    board = " ".join(cell.text for row in table.board(id, 99) for cell in row)
    for text in (board, table.all_markers[0].meaning, worded(fail, "plugin")):
        assert "(y.py), and 1 / 0" in text and "ada" not in text.lower()
