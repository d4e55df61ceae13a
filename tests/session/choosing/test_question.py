from gah.engine.model.moves import END, PASS, move
from tests.session.evening import play, question_of
from tests.staging import needs, stage


def test_a_refusal_keeps_its_id_and_drops_advice_on_typing():
    game = stage(hand=["chef"])
    assert question_of(game).refusal(END) == "take a die first"
    assert question_of(game).refusal(PASS) is None
    game.play("die 5")
    question = question_of(game)

    refusals = [question.refusal(wish) for wish in (move("hire", "butler"), END)]

    assert [(reason.id, reason) for reason in refusals] == [
        ("choose-from", "that cannot be chosen now"),
        ("finish-first", "the open question comes first"),
    ]


def test_the_best_of_some_moves_is_the_suggestion_if_that_is_among_them():
    question = question_of(stage(ready=["countess"], vacant="a1"))

    assert question.best(question.moves) == question.suggestion == move("checkin", "countess", "a1")
    assert question.best([PASS, move("die", 3)]) == move("die", 3)
    assert question.best([]) is None


def half_made(begin, game, *moves):
    """After each move, played through the session."""
    watcher, found = begin(game).session.watch(0), []
    for text in moves:
        assert play(watcher, text)
        found.append(watcher.question.is_half_made)
        assert not found[-1] or not watcher.to_undo.reveals
    return found


def test_a_split_is_half_of_a_choice_and_an_optional_benefit_is_not(begin):
    assert half_made(begin, stage(), "die 1", "gain 2 strudel") == [True, False]
    assert half_made(begin, stage(), "die 3", "prepare a1") == [False, False]


@needs("ballrooms")
def test_each_step_of_a_dance_is_half_made(begin):
    game = stage(packs=["ballrooms"], ready=["earl"], kitchen={"champagne": 3})
    send = game.view(0).preview("dance earl").view.legal_moves[0]

    assert half_made(begin, game, "dance earl", str(send), "area 1") == [True, True, False]


def test_nothing_is_half_made_after_a_reveal(begin):
    game = stage(ready=["duke"], vacant="a1", staff_deck=["butler", "florist", "groom"])

    assert half_made(begin, game, "checkin duke a1") == [False]


def test_a_question_of_the_next_step_is_not_half_made(begin):
    tiles = ("a-discount-hire", "b-five-krones", "c-eight-vp")
    game = stage(round=3, dice={3: 1}, hand=["butler", "florist", "groom"], tiles=tiles)

    assert half_made(begin, game, "die 3", "done", "end") == [False, False, False]
    assert game.legal_moves()[0].verb == "bottom"


def test_why_nothing_can_be_served():
    def reason(**mine):
        return question_of(stage(cafe=["countess"], **mine)).serve_refusal

    assert reason() == "your kitchen has nothing that a guest lacks"
    assert reason(kitchen={"cake": 1}, krones=0) == "needs 1 krone, you have 0"
    assert reason(kitchen={"cake": 1}) is None


def test_ending_the_turn_tells_of_an_order_that_one_serve_would_complete():
    order = dict(stage().view(0).card("guest", "countess").order)

    def remark(**mine):
        game = stage(cafe=["countess"], **mine)
        game.play("die 3", "done")
        return question_of(game).consequence(END).remark

    assert remark(kitchen=order) == "One serve would still complete the order of Countess."
    assert remark(kitchen=order, krones=0) == remark() == "Nothing is lost by ending it now."
