from statistics import mean

import pytest

import gah
from gah.engine.back_doors import tell
from gah.engine.model.state import STAFF_DECK
from gah_automa.automa import DECK, DISCARDS, PRIVATE_STAFF
from gah_automa.card import AutomaCard
from tests.staging import me, play_randomly, position, rooms, stage
from tests.sweeps import sweep

# red 3, blue 7, green 0, yellow 7, red 1
QUEUE = ["major", "countess", "m-polo", "actress", "apothecary"]
EVERY_ROOM = [column + floor for floor in "1234" for column in "abcde"]


def turn(*cards, level="normal", queue=QUEUE, private=("liftboy",), **position):
    """The Automa, as seat 0, has just played one turn from a deck that starts with `cards`."""

    def arrange(table):
        top = [f"card-{number}" for number in cards]
        rest = [card for card in table.rules.all(AutomaCard) if card not in top]
        table.set_pile(DECK, top + rest)
        table.set_pile(DISCARDS, ())
        table.set_pile(PRIVATE_STAFF, private)

    return stage(seats=[f"automa:{level}", "human"], queue=queue, arrange=arrange, **position)


def taken(game):
    return [guest for guest, _ in position(game).accommodated], position(game).faces_taken


def new(level, seed=1, **options):
    return gah.new_game(seats=["human", f"automa:{level}"], seed=seed, options=options)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_worked_example_of_a_turn(level):
    game = turn(19, level=level, round=5, dice={4: 2, 5: 2})
    assert taken(game) == (["countess"], [4])
    assert me(game).emperor == 2
    assert game.view(1).politics[1].claims == ((0,) if level == "hard" else ())
    assert me(game).vp == (7 + 15 if level == "hard" else 7)


@pytest.mark.parametrize(("cards", "face"), [([9], 3), ([12], 5), ([7], 1), ([18], 3), ([2, 7], 1)])
def test_worked_example_of_the_dice(cards, face):
    game = turn(*cards, dice={1: 3, 3: 1, 4: 2, 5: 1, 6: 3})
    assert taken(game)[1] == [face]


def test_worked_example_of_the_rooms():
    housed = []
    for card in (5, 1, 1):
        game = turn(card, occupied=housed)
        housed += [room for room in rooms(game, "occupied").split() if room not in housed]
    assert housed == ["e1", "a1", "a3"]


def test_worked_example_of_the_end_of_the_emperor_track():
    game = turn(18, round=5, emperor=12)
    assert me(game).emperor == 13
    assert [line.vp for line in me(game).ledger if line.line == "Emperor"] == [3]


@pytest.mark.parametrize(("card", "guest"), [(3, "countess"), (8, "actress")])
def test_the_hand_settles_equal_guests(card, guest):
    assert taken(turn(card))[0] == [guest]


def test_a_discarded_card_leaves_no_trace():
    game = turn(18, 10, dice={4: 2})
    assert taken(game) == (["major"], [4])
    assert me(game).emperor == 2


def test_a_gray_card_is_discarded_when_its_guest_has_no_room():
    game = turn(3, 10, occupied="a1 e1 a3 c3 a4 c4 e4")
    assert taken(game)[0] == ["major"]


def test_with_a_full_hotel_it_plays_one_card_without_a_guest():
    game = turn(2, occupied=EVERY_ROOM, dice={3: 2, 5: 2})
    assert taken(game) == ([], [5])
    assert (me(game).emperor, list(game.view(1).queue)) == (1, QUEUE)


def test_an_empty_deck_is_reshuffled_whole():
    def exhaust(table):
        table.set_pile(DECK, ())
        table.set_pile(DISCARDS, table.rules.all(AutomaCard))

    game = stage(seats=["automa:easy", "human"], arrange=exhaust)
    assert len(position(game).pile(DECK)) + len(position(game).pile(DISCARDS)) == 20
    assert len(position(game).pile(DECK)) > 10


def test_it_scores_printed_vp_but_no_reward_or_group_bonus():
    game = turn(10, occupied="c1 d1 c2 d2 b3 b4")
    assert (me(game).vp, me(game).krones) == (3 + 2, 0)
    assert me(turn(1)).vp == 7


@pytest.mark.parametrize(("option", "steps"), [("off", 0), ("on", 6)])
def test_yellow_groups_pay_only_by_option(option, steps):
    game = turn(20, occupied="b1 a2", options={"automa.yellow-bonus": option})
    assert me(game).emperor == steps


@pytest.mark.parametrize(
    ("card", "level", "staff"),
    [
        (3, "easy", ()),
        (6, "easy", ()),
        (3, "normal", ("chef",)),
        (6, "normal", ("liftboy",)),
        (1, "normal", ()),
        (1, "hard", ("liftboy",)),
        (8, "hard", ("chef",)),
    ],
)
def test_staff_icons_by_level(card, level, staff):
    game = turn(card, level=level, staff_deck=["chef"])
    assert me(game).staff == staff
    assert not any(me(game).kitchen.values())


def test_its_staff_never_fires_and_an_empty_private_deck_gives_nothing():
    game = turn(6, staff=["groom", "custodian"], private=())
    assert (me(game).krones, len(me(game).staff)) == (0, 2)


@pytest.mark.parametrize(("claims", "vp"), [((), 15), ((1,), 10), ((0,), 0)])
def test_it_claims_the_best_free_place_once(claims, vp):
    game = turn(7, round=5, politics={"six-staff": (), "three-of-each-colour": claims})
    assert me(game).vp == 7 + vp


def test_when_the_player_passes_it_finishes_its_turns_before_the_roll():
    game = stage(seats=["human", "automa:easy"])
    kinds = [event.kind for event in game.play("pass") if event.kind in ("die", "roll")]
    assert (kinds, sum(game.view(0).dice)) == (["die", "die", "roll"], 7)


@pytest.mark.parametrize(("space", "vp"), [(0, 0), (9, 6)])
def test_emperor_tiles_pass_it_by(space, vp):
    game = stage(
        seats=["human", "automa:easy"], round=7, step="round-end", others=[{"emperor": space}]
    )
    assert game.scores()[1] == vp


def test_it_wins_a_tie():
    game = stage(seats=["human", "automa:easy"], step="final-holdings", others=[{"vp": 10}])
    assert (game.scores(), game.winners) == ([10, 10], [1])


def test_the_secretaries_copy_each_others_face_up_cards():
    def scores(mine, its):
        automa = {"staff": its, "occupied": "a1 e1"}
        seats = ["human", "automa:normal"]
        game = stage(
            seats=seats, step="final-holdings", krones=0, staff=mine, occupied="a1", others=[automa]
        )
        return game.scores()

    assert scores(["secretary"], ["concierge"]) == [1 + 3, 2 + 6]
    assert scores(["concierge"], ["secretary"]) == [1 + 3, 2 + 6]


@pytest.mark.parametrize(("level", "size"), [("easy", 0), ("normal", 5), ("hard", 5)])
def test_setup(level, size):
    game = new(level, **{"base.side": "day"})
    automa, rules = position(game, 1), position(game).rules
    assert (automa.hand, automa.krones, automa.kitchen, me(game, 1).hotel) == ((), 0, {}, "night")
    assert sum(bool(rules.staff[card].final) for card in automa.pile(PRIVATE_STAFF)) == size
    assert len(automa.pile(STAFF_DECK)) == 48 - 6 - size


def test_the_first_game_set_is_set_aside_before_the_private_deck():
    for seed in range(10):
        game = new("hard", seed, **{"base.staff": "first-game"})
        hand, starts = me(game).hand, position(game).start_player == 0
        assert ("hotel-manager" if starts else "reception-clerk") in hand
        assert not set(hand) & set(position(game).pile(PRIVATE_STAFF))


def test_the_player_is_told_whose_work_it_is():
    game = new("easy")
    log = " ".join(tell(event, position(game)) for event in position(game)._state.log)
    assert "Gibertoni" in log
    assert all(card.own_design for card in position(game).rules.all(AutomaCard).values())


@pytest.mark.parametrize(
    ("level", "steps"),
    [("normal", [22, 22, 24, 26, 26, 28, 28]), ("hard", [27, 28, 31, 34, 34, 36, 36])],
)
def test_the_decks_emperor_steps(level, steps):
    cards = position(new(level)).rules.all(AutomaCard).values()
    assert [
        sum(c.active_icons(round, level).emperor for c in cards) for round in range(1, 8)
    ] == steps


@pytest.mark.parametrize(
    ("level", "expected"), sweep([("easy", 125), ("normal", 160), ("hard", 202)], ("hard", 202))
)
def test_its_mean_against_random_play(level, expected):
    scores = [play_randomly(new(level, seed), seed).scores()[1] for seed in range(300)]
    assert abs(mean(scores) - expected) <= 12
