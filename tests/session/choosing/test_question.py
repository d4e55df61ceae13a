from gah.engine.model.moves import END, PASS, move
from tests.session.evening import question_of
from tests.staging import stage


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


def test_a_free_guest_and_a_check_in_left_undone_are_warned_of():
    game = stage(ready=["countess"], vacant="a1")
    warnings = question_of(game).warnings(move("die", 3))
    assert warnings == ["Take Princess for free", "Take M. Polo for free"]

    game.play("die 3", "done")

    assert question_of(game).warnings(END) == ["Check Countess in to a1"]


def test_why_nothing_can_be_served():
    def reason(**mine):
        return question_of(stage(cafe=["countess"], **mine)).serve_refusal

    assert reason() == "your kitchen has nothing that a guest lacks"
    assert reason(kitchen={"cake": 1}, krones=0) == "needs 1 krone, you have 0"
    assert reason(kitchen={"cake": 1}) is None
