"""A season in Vienna: every star can be earned, and the road leads past all that is in the box."""

from functools import cache

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.packs.loading.catalog import rules_for
from gah.packs.reading.sources import bundled_packs
from scripts.career.solver import by_enter_alone
from tests.content.career.playing import challenges_of, rules_of, solved, stars_in
from tests.sweeps import sweep

SEASON = challenges_of("season")
BILLINGS = [found.billing for found in SEASON.values()]


@cache
def beginning(id):
    return gah.new_game(challenge=id)


@pytest.mark.parametrize("id", SEASON)
def test_its_stored_line_earns_all_three_stars(id):
    assert stars_in(solved(beginning(id).copy())) == 3


@pytest.mark.parametrize("id", sweep(SEASON, "opening-week"))
def test_enter_alone_does_not(id):
    assert stars_in(by_enter_alone(beginning(id).copy())) < 3


def test_there_are_two_dozen_and_more_with_a_story_and_marked_as_our_own():
    assert len({billing.name for billing in BILLINGS}) == len(BILLINGS) >= 24
    assert all(billing.story and billing.own_design for billing in BILLINGS)


def test_no_two_have_the_same_rules():
    def twist(id):
        fields = SEASON[id].edit.fields
        rules = [{**rule, "name": ""} for rule in fields.get("house_rule", {}).values()]
        return repr([rules, fields.get("position"), fields.get("packs")])

    assert len(set(map(twist, SEASON))) == len(SEASON)


def test_it_climbs_from_the_easy_automa_to_the_hard_one_and_master():
    rivals = [billing.seats[1] for billing in BILLINGS]
    rungs = ["automa:easy", "automa:normal", "automa:hard", "bot:master"]

    assert sorted(rungs, key=rivals.index) == rungs
    assert (rivals[0], rivals[-1]) == (rungs[0], rungs[-1])
    assert "automa:easy" not in rivals[rivals.index("automa:normal") :]


def test_it_visits_every_module_and_opponent():
    packs = bundled_packs()
    visited = {pack for id in SEASON for pack in rules_of(beginning(id)).packs}
    names = {player.name for id in SEASON for player in beginning(id).view(0).players}

    assert visited >= {id for id, pack in packs.items() if not pack.has_only_challenges}
    assert names >= {"Automa", "Leopold", "Elisabeth"}


def test_it_visits_every_hotel_and_every_opponents_hotel():
    box = rules_for(["unique-hotels"])
    hotels = {timeline_of(beginning(id)).state.players[0].hotel for id in SEASON}
    rivals = {billing.options.get("unique-hotels.opponent") for billing in BILLINGS}

    assert hotels == set(box.hotels)
    assert rivals - {None} == set(box.entries("opponent_hotel"))


def test_three_stars_in_every_two_challenges_always_open_the_next():
    needed = [billing.opens_at for billing in BILLINGS]

    assert needed == sorted(needed) and needed[0] == 0 < needed[-1]
    assert all(stars <= 3 * before // 2 for before, stars in enumerate(needed))
