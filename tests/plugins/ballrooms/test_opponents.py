"""What the Automa and Elisabeth do in the ballrooms."""

import pytest

import gah
from gah_ballrooms import floor
from tests.plugins.ballrooms.staging import ball, champagne, dancers, waiting
from tests.staging import me, moves, needs, play_randomly, position, rooms

# The two decks have twins. Each opponent's seat and draw pile, and its first card's number.
AUTOMA = pytest.param(("automa:easy", "automa", 1), id="automa", marks=needs("automa"))
ELISABETH = pytest.param(
    ("official:easy", "official-cards", 213), id="elisabeth", marks=needs("official-solo")
)
pytestmark = pytest.mark.parametrize("opponent", [AUTOMA, ELISABETH])

RED_AFTER_NEXT, EXTRA_NEXT, YELLOW_NEXT, EXTRA_ON_HARD = 2, 3, 4, 18
QUEUE = ["major", "countess", "m-polo", "actress", "apothecary"]
LEFT, MIDDLE, RIGHT = "apollosaal", "zum-sperl", "zur-kettenbruecke"


def turn(opponent, card, level="easy", queue=QUEUE, **rest):
    """The opponent, as seat 0, has just played this card."""
    seat, pile, first = opponent
    top = f"card-{first + card - 1}"

    def arrange(table):
        deck = table.pile(pile)
        table.set_pile(pile, [top, *(other for other in deck if other != top)])

    seats = [seat.replace("easy", level), "human"]
    return ball(seats=seats, queue=queue, arrange=arrange, **rest)


def full(*ballrooms):
    rows = ["bottom"] * 3 + ["middle"] * 2 + ["top"]
    return [f"{ballroom} {row}" for ballroom in ballrooms for row in rows]


def test_the_player_is_dealt_a_rehearsal_room_and_the_opponent_has_only_dancers(opponent):
    game = gah.new_game(seats=["human", opponent[0]], packs=["ballrooms"], seed=2)
    while not moves(game, "take"):
        assert not moves(game, "rehearse")
        game.play(game.legal_moves()[0])
    assert [floor.rehearsal_room(position(game, seat)) is None for seat in (0, 1)] == [False, True]
    assert (sum(waiting(game, 0)), waiting(game, 1)) == (10, (10,))
    assert (champagne(game, 0), champagne(game, 1)) == (1, 0)


def test_a_marked_guest_scores_and_dances_in_place_of_taking_a_room(opponent):
    game = turn(opponent, YELLOW_NEXT)
    assert (me(game).vp, rooms(game, "occupied")) == (7, "")
    assert (dancers(game), waiting(game)) == ([f"{LEFT} bottom"], (9,))


def test_an_extra_dancer_needs_no_guest_and_scores_nothing(opponent):
    game = turn(opponent, EXTRA_NEXT)
    assert (me(game).vp, len(rooms(game, "occupied").split())) == (7, 1)
    assert dancers(game) == [f"{LEFT} bottom"]


@pytest.mark.parametrize(("level", "placed"), [("easy", 0), ("hard", 1)])
def test_some_extra_dancers_come_only_on_hard(opponent, level, placed):
    assert len(dancers(turn(opponent, EXTRA_ON_HARD, level))) == placed


@pytest.mark.parametrize(
    ("card", "round", "filled", "place"),
    [
        (YELLOW_NEXT, 3, [], f"{LEFT} bottom"),
        (YELLOW_NEXT, 3, [LEFT], f"{MIDDLE} bottom"),
        (YELLOW_NEXT, 3, [LEFT, MIDDLE], f"{RIGHT} bottom"),
        (YELLOW_NEXT, 4, [], f"{MIDDLE} bottom"),
        (YELLOW_NEXT, 5, [MIDDLE], f"{RIGHT} bottom"),
        (YELLOW_NEXT, 6, [], f"{RIGHT} bottom"),
        (YELLOW_NEXT, 7, [RIGHT], "balcony"),
        (RED_AFTER_NEXT, 1, [], f"{MIDDLE} bottom"),
        (RED_AFTER_NEXT, 3, [MIDDLE], f"{RIGHT} bottom"),
        (RED_AFTER_NEXT, 3, [MIDDLE, RIGHT], "balcony"),
        (RED_AFTER_NEXT, 4, [], f"{RIGHT} bottom"),
        (RED_AFTER_NEXT, 7, [], f"{RIGHT} bottom"),
    ],
)
def test_which_ballroom_a_dancer_goes_to(opponent, card, round, filled, place):
    assert dancers(turn(opponent, card, round=round, dancers=[[], full(*filled)])) == [place]


def test_a_dancer_takes_the_lowest_free_row_and_earns_no_bonus(opponent):
    game = turn(
        opponent, YELLOW_NEXT, ballrooms=[RIGHT, LEFT, MIDDLE], dancers=[[], full(RIGHT)[:3]]
    )
    assert (dancers(game), me(game).vp) == ([f"{RIGHT} middle"], 7)


@pytest.mark.parametrize("card", [YELLOW_NEXT, EXTRA_NEXT])
def test_with_no_dancer_left_the_guest_gets_a_room(opponent, card):
    game = turn(opponent, card, dancers=[["balcony"] * 10])
    assert (len(dancers(game)), len(rooms(game, "occupied").split())) == (10, 1)


def test_the_popes_ban_does_not_bind_an_opponent(opponent):
    queue = ["pope", "m-polo", "phantom", "the-beast", "partyer"]
    game = turn(opponent, 16, queue=queue)  # the best guest dances, and one more dancer
    assert position(game).accommodated == (("pope", 1),)
    assert (len(dancers(game)), rooms(game, "occupied")) == (2, "")


def test_the_players_cards_do_not_react_to_its_dancers(opponent):
    game = turn(opponent, YELLOW_NEXT, others=[{"staff": ["ballet-master"]}])
    assert (me(game).krones, me(game, 1).krones) == (0, 10)


@pytest.mark.parametrize(("crowd", "vp"), [([], -5), ([f"{MIDDLE} top"], 10)])
def test_it_is_scored_in_a_ballroom_like_a_player(opponent, crowd, vp):
    game = ball(seats=["human", opponent[0]], round=5, step="round-end", dancers=[[], crowd])
    assert [line.vp for line in me(game, 1).ledger if line.line == "Ballroom scoring"] == [vp]


def test_its_leading_dancer_scores_for_its_dancers(opponent):
    game = ball(
        seats=["human", opponent[0]],
        step="final-holdings",
        dancers=[[], ["balcony"] * 4],
        others=[{"staff": ["leading-dancer"]}],
    )
    assert me(game, 1).vp == 8


def test_a_random_solo_game_ends_with_the_opponent_dancing(opponent):
    game = play_randomly(gah.new_game(seats=["human", opponent[0]], packs=["ballrooms"], seed=3))
    assert len(dancers(game, 1)) == 10 - sum(waiting(game, 1)) > 0
