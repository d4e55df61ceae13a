"""However a mod feeds its effects into each other, a turn ends, and so does the game."""

import pytest

import gah
from gah.bots.search.quick_choice import PATIENCE
from gah.bots.seats import next_moves
from gah.engine.back_doors import timeline_of
from gah.engine.runtime.runaway import MAX_MOVES_IN_STEP, was_cut_short
from gah.packs.checking.checkup import check_pack, pack_at
from tests.packs.mods import PLAYERS, write_mod
from tests.storage.games import facts, saved

ONE_TURN_EACH = "[change.rules.base]\nrounds = 1\nturns_per_round = 1\n"
RULE = ONE_TURN_EACH + '[house_rule.loop]\nname = "Loop"\n'
AGAIN = """
[token.again]
name = "Again"
at_once = [
    { do = "revoke", token = "again" },
    { do = "look_and_hire" },
    { do = "choose", options = [
        [{ do = "grant", token = "again" }], [{ do = "grant", token = "again" }],
    ] },
]
"""
GRANT = '[{ do = "grant", token = "again" }]'
ONE_MORE_CAKE = """
activations = [{ then = [{ do = "gain", cake = 1 }] }]
[[house_rule.loop.triggers]]
when = "gain"
where.what = "cake"
optional = true
then = [{ do = "gain", cake = 1, vp = 1 }]
"""
REVOLVING_DOOR = """
[[house_rule.loop.triggers]]
when = "accommodate"
then = [
    { do = "remove_room", state = "occupied" },
    { do = "prepare_room", free = true },
    { do = "take_guest", fill = true },
]
"""
LOOPS = {
    "a chain that may be declined": RULE + ONE_MORE_CAKE,
    **{
        f"a compulsory chain at {when}": f'{RULE}triggers = [{{ when = "{when}", then = {GRANT} }}]'
        + AGAIN
        for when in ("setup_end", "turn", "die", "turn_end", "round_end")
    },
}


def new_game(cards, seats=PLAYERS, modules=()):
    write_mod(cards)
    return gah.new_game(seats=seats, packs=["mod", *modules], seed=1)


def prolong(game):
    """Play as someone would who never wants a turn to end."""
    move = min(game.legal_moves(), key=lambda m: m.verb in ("die", "done", "end", "pass"))
    return game.play(move)


@pytest.mark.parametrize("loop", LOOPS)
def test_a_game_with_a_loop_ends_and_loses_no_card(loop):
    game, cuts = new_game(LOOPS[loop]), 0
    while not game.is_over:
        cuts += was_cut_short(prolong(game))
        assert len(game.history) < 3 * MAX_MOVES_IN_STEP

    state = timeline_of(game).state
    held = [card for player in state.players for card in player.hand + player.staff]
    assert cuts > 0
    assert sorted([*held, *state.piles["staff"], *state.piles["staff-dismissed"]]) == sorted(
        state.rules.staff
    )


@pytest.fixture
def cut_short():
    game = new_game(RULE + ONE_MORE_CAKE)
    while not was_cut_short(prolong(game)):
        pass
    return game


def test_a_turn_that_is_cut_short_keeps_only_its_die_and_its_end(cut_short):
    seat, guest = cut_short.seat_to_move, cut_short.view(0).queue[-1]

    assert {move.verb for move in cut_short.legal_moves()} == {"die"}
    assert "has gone on for 500 moves" in cut_short.view(seat).why_not(f"take {guest}")
    while cut_short.seat_to_move == seat:
        cut_short.play(cut_short.legal_moves()[-1])
    assert {"take", "use", "pass"} <= {move.verb for move in cut_short.legal_moves()}


def test_a_save_and_an_undo_know_how_long_the_turn_has_been(cut_short, tmp_path):
    expected = facts(cut_short.copy())
    assert facts(gah.load(saved(cut_short, tmp_path))) == expected

    cut_short.undo()
    again = gah.load(saved(cut_short, tmp_path))

    assert was_cut_short(prolong(again))
    assert facts(again) == expected


@pytest.mark.parametrize(
    ("level", "modules"), [("easy", []), ("strong", []), ("master", ["celebrities"])]
)
def test_a_bot_winds_up_a_loop_long_before_the_engine_has_to(level, modules):
    game, longest = new_game(RULE + ONE_MORE_CAKE, [f"bot:{level}"] * 2, modules), 0
    while not game.is_over:
        for move in next_moves(level, game.view(game.seat_to_move), 1):
            game.play(move)
            longest = max(longest, timeline_of(game).state.moves_in_step)

    assert PATIENCE // 2 < longest < 2 * PATIENCE


@pytest.mark.parametrize("space", [1, 4])
def test_a_huge_split_is_made_a_part_at_a_time(space):
    boosts = ", ".join(['{ of = "strength", add = 999 }'] * 100)
    game = new_game(f"{RULE}modifiers = [{boosts}]")
    while f"die {space}" not in map(str, game.legal_moves()):
        game.play(game.legal_moves()[-1])

    game.play(f"die {space}")

    assert 1_000 < len(game.legal_moves()) <= 2_001


@pytest.mark.parametrize("cards", [REVOLVING_DOOR, ONE_MORE_CAKE], ids=["guests", "triggers"])
def test_the_check_finds_a_loop_that_random_players_would_leave(cards):
    write_mod(f'[house_rule.loop]\nname = "Loop"\n{cards}')

    (fault,) = check_pack(pack_at("mod")).faults

    assert fault.entry == "house_rule.loop"
    assert "a turn never ends" in fault.problem


def test_the_check_finds_a_round_that_a_plugin_never_ends(package):
    package("""
    @hookimpl
    def gah_register(register):
        def again(table, event):
            table.set_turn_order(table.clockwise())
            table.turn_die(0, 1)
        register.listener("turn_end", again)
    """)

    (fault,) = check_pack(pack_at("extra")).faults

    assert "round 1 never ends" in fault.problem
