"""What each celebrity does, and what counts as one source."""

from tests.plugins.celebrities.staging import party
from tests.staging import kitchen, me, moves, needs, position, refused, rooms

OTHERS = ("magie", "einstein", "christie")


def hosting(*celebrities, **rest):
    guests = ["" if id in celebrities else id for id in OTHERS]
    return party(hosting=celebrities, guests=guests, **rest)


def is_idle(game):
    """Whether no effect is pending in seat 0's turn."""
    return bool(moves(game, "die") or moves(game, "end"))


def send(game):
    """Send a dancer to a bottom row, from the largest area."""
    game.play(moves(game, "send")[0])
    game.play(moves(game, "area")[-1])


def test_christie_hires_once_after_each_source_of_emperor_steps():
    game = hosting("christie", hand=["butler", "pool-attendant", "florist"])
    game.play("die 4", "gain 2 emperor", "hire pool-attendant", "hire butler")
    assert (me(game).emperor, me(game).krones) == (5, 7)
    assert is_idle(game)


def test_christie_reacts_to_steps_past_the_end_of_the_track_but_not_to_none():
    game = hosting("christie", hand=["butler"], emperor=13)
    game.play("die 4", "gain 2 emperor")
    assert moves(game) == ["hire butler", "done"]
    game = hosting("christie", hand=["butler"])
    game.play("die 4", "gain 2 krones")
    assert is_idle(game)


def test_einstein_swaps_once_for_other_kinds_which_may_go_to_guests():
    game = hosting("einstein", kitchen={"strudel": 5, "wine": 1}, cafe=["dame"])
    game.play("use einstein")
    with refused("not on offer"):
        game.play("swap 5 strudel")
    game.play("swap 3 strudel 1 wine")
    with refused("choose from"):
        game.play("gain 4 wine")
    game.play("gain 2 cake 2 coffee", "give coffee dame")
    assert kitchen(game) == {"strudel": 2, "cake": 2, "coffee": 1}
    assert (me(game).krones, moves(game, "use")) == (10, [])


def test_chaplin_adds_to_each_source_of_vp():
    game = hosting("chaplin", ready=["countess"], vacant="a1", krones=20)
    game.play("claim twenty-krones", "checkin countess a1")
    assert sorted(line.vp for line in me(game).ledger) == [2 + 2, 7 + 2, 15 + 2]


def test_chaplin_adds_nothing_to_a_guest_of_no_vp():
    game = hosting("chaplin", ready=["flamenco-dancer"], vacant="b1")
    game.play("checkin flamenco-dancer b1")
    assert me(game).vp == 0


def test_chaplin_adds_once_to_the_vp_for_steps_past_the_end_of_the_track():
    game = hosting("chaplin", emperor=13)
    game.play("die 4", "gain 2 emperor")
    assert me(game).vp == 2 + 2


def test_chaplin_adds_to_another_celebritys_chit_but_not_to_his_own():
    game = party(guests=("chaplin", "tolkien", "curie"), chits=(1, 0, 0))
    game.play("die 3 red")
    assert me(game).vp == 2
    game = hosting("chaplin", chits=(1, 0, 0))
    game.play("die 3 red")
    assert me(game).vp == 4


def test_magie_prepares_a_room_after_each_source_of_krones():
    game = hosting("magie", ready=["countess"], vacant="a3", staff=["custodian"])
    game.play("checkin countess a3")
    game.play(moves(game, "prepare")[-1])
    game.play("prepare b3")
    assert (rooms(game, "vacant"), me(game).krones) == ("b3 a4", 10 + 3 + 1 - 2 - 1)
    assert is_idle(game)


def test_magie_reacts_to_krones_that_the_limit_wastes():
    game = hosting("magie", krones=20)
    game.play("die 4", "gain 2 krones")
    assert moves(game) == ["prepare a1", "done"]


def test_tolkien_pays_for_each_room_occupied_by_any_means():
    game = hosting("tolkien", ready=["actress"], vacant="b1 c1")
    game.play("checkin actress b1", "occupy c1")
    assert me(game).vp == 7 + 2 + 2


def test_gandhi_makes_every_room_free():
    game = hosting("gandhi", ready=["musician"], vacant="b1 a3", krones=0)
    game.play("checkin musician b1", "prepare a4")
    assert "a4" in rooms(game, "vacant")


def test_curie_gives_two_items_after_each_hire():
    game = hosting("curie", ready=["count"], vacant="a3", hand=["groom", "masseuse"])
    game.play("checkin count a3", "hire groom", "gain 2 cake")
    game.play("hire masseuse", "gain 1 wine 1 coffee")
    assert kitchen(game) == {"cake": 2, "wine": 1, "coffee": 1}


def test_freud_forgives_one_missing_item_of_an_order_of_two_or_more():
    cafe = {"earl": {"cake": 1, "coffee": 1}, "countess": {"cake": 1}, "dame": {}}
    game = hosting("freud", cafe=cafe, vacant="a1")
    assert moves(game, "checkin") == ["checkin earl a1"]


def test_the_item_that_freud_forgives_may_still_be_served():
    game = hosting("freud", cafe={"sovereign": {"coffee": 1}}, kitchen={"coffee": 1})
    assert moves(game, "serve") == ["serve coffee sovereign"]


def test_cards_read_the_printed_order_of_a_guest_whom_freud_lets_in():
    staff = ["male-floor-housekeeper"]
    game = hosting("freud", cafe={"actress": {"wine": 3}}, vacant="b1", staff=staff)
    game.play("checkin actress b1")
    assert me(game).vp == 7 + 4


def test_churchill_adds_a_step_to_each_source():
    game = hosting("churchill", ready=["princess"], vacant="a3", staff=["stableman"])
    game.play("checkin princess a3")
    assert me(game).emperor == (3 + 1) + (1 + 1)


def test_churchills_step_is_no_source_for_christie():
    game = hosting("churchill", "christie", hand=["groom", "butler"])
    game.play("die 4", "gain 1 krones 1 emperor", "hire groom")
    assert me(game).emperor == 2
    assert is_idle(game)


@needs("some-more")
def test_churchills_step_counts_towards_the_size_of_its_source():
    game = hosting("churchill", packs=["some-more"], staff=["handmaid"])
    game.play("die 4", "gain 2 emperor")
    assert moves(game) == ["use handmaid", "done"]


@needs("ballrooms")
def test_puccini_gives_champagne_and_vp_after_each_hire():
    game = hosting("puccini", packs=["ballrooms"], hand=["groom"])
    game.play("die 5 yellow", "hire groom")
    assert (kitchen(game), me(game).vp) == ({"champagne": 1}, 2)


@needs("ballrooms")
def test_mata_hari_pays_for_each_dancer():
    game = hosting("mata-hari", packs=["ballrooms"], ready=["ambassador"], kitchen={"champagne": 2})
    game.play("dance ambassador")
    send(game)
    send(game)
    assert (me(game).vp, me(game).emperor) == (2, 2)


@needs("ballrooms")
def test_picasso_adds_once_to_each_source_of_champagne():
    game = hosting("picasso", packs=["ballrooms"], ready=["diva"], vacant="b1")
    game.play("checkin diva b1", "gain 1 cake")
    assert (kitchen(game), me(game).vp) == ({"cake": 1, "champagne": 2}, 5 + 1)
    assert is_idle(game)


@needs("ballrooms")
def test_filling_an_order_is_no_gain_for_picasso():
    game = hosting("picasso", packs=["ballrooms"], cafe=["laird"], hand=["porter"])
    game.play("die 5 yellow", "hire porter", "fill laird")
    assert (me(game).vp, kitchen(game)) == (0, {})


@needs("ballrooms")
def test_the_item_that_freud_forgives_may_be_champagne_and_the_guest_may_dance():
    cafe = {"laird": {"coffee": 1}}
    game = hosting("freud", packs=["ballrooms"], cafe=cafe, kitchen={"champagne": 1})
    assert position(game).is_complete("laird")
    assert moves(game, "dance") == ["dance laird"]
