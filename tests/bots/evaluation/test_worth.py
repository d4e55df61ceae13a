"""Cards are valued by what they say."""

from pathlib import Path
from shutil import copytree

import pytest

import gah
from gah.bots.evaluation.worth import is_foreign, turns_left, worth_of
from gah.bots.seats import play_out
from gah.engine.back_doors import timeline_of
from gah.engine.vocabulary.effects.control import InOrder
from gah.folders import mods_folder
from gah.packs.loading.new_game import start_game
from tests.bots.modding import install
from tests.staging import position, stage

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"


def values(*abilities, turns=10, **mine):
    """The worth of one new Staff card for each line of TOML."""
    cards = (f'[staff.c{n}]\nname = "C"\ncost = 1\n{a}\n' for n, a in enumerate(abilities))
    me = position(stage(packs=install("".join(cards)), **mine))
    staff = [me.rules.staff[f"mine:c{number}"] for number in range(len(abilities))]
    return [worth_of(me.rules).holding(card, me, turns) for card in staff]


def test_a_copy_of_a_card_under_another_id_is_worth_the_same():
    (copy,) = values('activations = [{ then = [{ do = "gain", wine = 1 }] }]')
    me = position(stage())
    assert copy == worth_of(me.rules).holding(me.rules.staff["barkeeper"], me, 10) > 0


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ('at_once = [{ do = "gain", krones = 2 }]', 'at_once = [{ do = "gain", krones = 3 }]'),
        ('at_once = [{ do = "hire" }]', 'at_once = [{ do = "hire", free = true }]'),
        ('at_once = [{ do = "for_others", then = [{ do = "gain", vp = 2 }] }]', ""),
        ('modifiers = [{ of = "room_cost", add = 1 }]', ""),
        (
            'modifiers = [{ of = "room_cost", set = 0, where = { colour = "red" } }]',
            'modifiers = [{ of = "room_cost", set = 0 }]',
        ),
        (
            'triggers = [{ when = "die", limit = "game", then = [{ do = "gain", vp = 2 }] }]',
            'triggers = [{ when = "die", then = [{ do = "gain", vp = 2 }] }]',
        ),
        (
            'activations = [{ pay = { krones = 1 }, then = [{ do = "occupy" }] }]',
            'activations = [{ then = [{ do = "occupy" }] }]',
        ),
        (
            'final = { vp = 2, count = "rooms", colour = "red" }',
            'final = { vp = 2, count = "rooms" }',
        ),
    ],
)
def test_the_better_card_is_worth_more(worse, better):
    low, high = values(worse, better)
    assert low < high


def test_an_income_fades_with_the_turns_left_and_a_game_end_card_does_not():
    income = 'activations = [{ then = [{ do = "gain", cake = 1 }] }]'
    final = 'final = { vp = 3, count = "rooms" }'
    assert values(income, final, turns=0, occupied="a1 b1") == [0, 6]


def test_tokens_that_grant_each_other_have_a_finite_worth():
    token = '[token.{}]\nname = "T"\nat_once = [{{ do = "gain", vp = 2 }}, {}]\n'
    grant = '{{ do = "grant", token = "mine:{}" }}'
    packs = install(token.format("a", grant.format("b")) + token.format("b", grant.format("a")))
    rules = position(stage(packs=packs)).rules
    assert 2 <= worth_of(rules).abilities(rules.entries("token")["mine:a"], 5) <= 8


def test_only_a_plugins_effect_gets_the_default_worth():
    rules = position(stage(packs=["ballrooms", "some-more"])).rules
    effects = [effect for guest in rules.guests.values() for effect in guest.reward]
    effects += [effect for card in rules.staff.values() for effect in card.at_once]
    effects += [effect for tile in rules.tiles.values() for effect in tile.bonus + tile.penalty]
    simple = [effect for effect in effects if not isinstance(effect, InOrder)]
    unknown = [effect for effect in simple if "unknown" in worth_of(rules).basket([effect])]
    assert unknown == [effect for effect in simple if is_foreign(effect)] != []


def test_turns_left_count_down_with_each_die():
    game = gah.new_game(seats=["human"] * 2, seed=1)
    assert turns_left(timeline_of(game).state, 0) == 14
    game = stage(round=6)
    game.play("die 3")
    assert [turns_left(timeline_of(game).state, seat) for seat in (0, 1)] == [3, 4]


@pytest.mark.parametrize("mod", ["new-faces", "long-season"])
def test_easy_plays_the_example_mods(mod):
    copytree(EXAMPLES / mod, mods_folder() / mod)
    rules = position(gah.new_game(seats=["human"] * 2, packs=[mod])).rules
    own = {(k, id) for k in ("guest", "staff") for id in rules.entries(k) if ":" in id}
    game = start_game(["bot:easy", "bot:random"], [mod], 1, {}, frozenset(own))
    play_out(game, 1)
    assert game.winners == [0]
