"""What the Automa and Elisabeth do with coloured dice."""

import pytest

import gah
from tests.plugins.celebrities.staging import hosted, in_lounge, party
from tests.staging import me, needs, play_randomly, position

# The two decks have twins. Each opponent's seat and draw pile, and its first card's number.
AUTOMA = ("automa:easy", "automa", 1)
ELISABETH = ("official:easy", "official-cards", 213)
both = pytest.mark.parametrize(
    "opponent",
    [
        pytest.param(AUTOMA, id="automa", marks=needs("automa")),
        pytest.param(ELISABETH, id="elisabeth", marks=needs("official-solo")),
    ],
)

ONE_HAND_RIGHT, TWO_HAND_LEFT, THREE, SEEKS_HAND_LEFT, SEEKS_HAND_RIGHT = 1, 2, 3, 18, 19
QUEUE = ["major", "countess", "m-polo", "actress", "apothecary"]


def turn(opponent, card, **rest):
    """The opponent, as seat 0, has just played this card."""
    seat, pile, first = opponent
    top = f"card-{first + card - 1}"

    def arrange(table):
        table.set_pile(pile, [top, *(other for other in table.pile(pile) if other != top)])

    return party(seats=[seat, "human"], queue=QUEUE, arrange=arrange, **rest)


def taken(game):
    """The coloured dice that are no longer on the Action board."""
    left = [die for space in range(1, 7) for die in position(game).dice_on(space)]
    return [die for die in position(game).rules.marked_dice if die not in left]


def celebrity_vp(game):
    return sum(line.vp for line in me(game).ledger if line.line == "Celebrities")


@both
@pytest.mark.parametrize(
    ("card", "on", "chits", "die"),
    [
        (ONE_HAND_RIGHT, (5, 1, 5), (1, 0, 1), "blue"),
        (ONE_HAND_RIGHT, (1, 1, 1), (0, 0, 1), "yellow"),
        (ONE_HAND_RIGHT, (1, 1, 1), (0, 0, 0), "red"),
        (TWO_HAND_LEFT, (2, 2, 5), (0, 0, 0), "blue"),
        (SEEKS_HAND_RIGHT, (3, 4, 5), (0, 1, 0), "blue"),
        (SEEKS_HAND_RIGHT, (6, 4, 1), (0, 0, 0), "red"),
        (SEEKS_HAND_LEFT, (6, 4, 1), (0, 0, 0), "yellow"),
    ],
)
def test_which_coloured_die_it_takes(opponent, card, on, chits, die):
    assert taken(turn(opponent, card, on=on, chits=chits)) == [die]


@both
def test_with_no_coloured_die_left_it_takes_from_the_fullest_space(opponent):
    game = turn(opponent, SEEKS_HAND_RIGHT, on=(0, 0, 0), white=(1, 4, 6, 6))
    assert position(game).faces_taken == [6]


@both
def test_a_coloured_die_without_a_celebrity_counts_as_white(opponent):
    game = turn(opponent, SEEKS_HAND_RIGHT, guests=("", "", ""), on=(1, 6, 2), white=(6,))
    assert (position(game).faces_taken, celebrity_vp(game)) == ([6], 0)


@both
def test_it_scores_the_chit_and_the_blue_bonus_and_ignores_the_effect(opponent):
    guests = ("gandhi", "chaplin", "curie")
    game = turn(opponent, ONE_HAND_RIGHT, guests=guests, on=(5, 1, 5), chits=(0, 1, 0))
    assert (celebrity_vp(game), hosted(game)) == (2 + 2, [])


@both
def test_the_yellow_die_gives_it_two_emperor_steps(opponent):
    game = turn(opponent, ONE_HAND_RIGHT, on=(5, 5, 1))
    assert (me(game).emperor, celebrity_vp(game)) == (2, 0)


@needs("automa")
def test_the_red_die_gives_the_automa_four_vp():
    assert celebrity_vp(turn(AUTOMA, ONE_HAND_RIGHT, on=(1, 5, 5))) == 4


@needs("official-solo")
def test_the_red_die_gives_elisabeth_a_politics_step_before_those_of_her_card():
    game = party(
        seats=["human", ELISABETH[0]],
        on=(3, 5, 5),
        white=(1, 2),
        arrange=lambda table: table.set_pile(ELISABETH[1], ["card-215", "card-213"]),
    )
    events = game.play("die 1", "end")
    steps = [event.facts["politics"] for event in events if event.kind == "politics_step"]
    assert steps == ["twenty-krones", "three-of-each-colour"]


@both
def test_its_celebrity_leaves_at_the_end_of_the_round(opponent):
    game = turn(opponent, THREE, on=(3, 0, 0), white=(1,), stack=["freud"])
    events = game.play("die 1", "end")
    assert [e.facts["celebrity"] for e in events if e.kind == "celebrity_leaves"] == ["gandhi"]
    assert in_lounge(game)[0][0] == "freud"


@both
def test_a_random_solo_game_ends(opponent):
    game = play_randomly(gah.new_game(seats=[opponent[0], "human"], packs=["celebrities"], seed=3))
    assert celebrity_vp(game) > 0
