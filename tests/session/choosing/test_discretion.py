"""A question that is answered in front of everyone shows nothing of the hand."""

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import move
from gah.engine.model.state import STAFF_DECK
from gah.session import OpenQuestion
from gah.session.table.table_view import table_for
from tests.session.evening import question_of
from tests.staging import needs, stage


def all_that_shows(question):
    told = [question.consequence(legal) for legal in question.moves]
    wishes = [move("hire", card) for card in question.table.rules.staff]
    return question.prompt, question.suggestion, told, list(map(question.refusal, wishes))


def with_another_hand(game):
    state = timeline_of(game).state.copy()
    player, deck = state.players[state.to_move], state.piles[STAFF_DECK]
    size = len(player.hand)
    player.hand, state.piles[STAFF_DECK] = deck[:size], deck[size:] + player.hand
    return OpenQuestion(table_for(state, state.to_move), 1)


@needs("ballrooms", "unique-hotels")
def test_of_the_setup_only_the_draft_is_secret_and_the_rest_is_the_same_for_any_hand():
    packs, options = ["ballrooms", "unique-hotels"], {"base.staff": "draft"}
    game = gah.new_game(seats=["human"] * 2, packs=packs, options=options, seed=5)
    public, secret = set(), set()

    while (question := question_of(game)).table.phase == "setup":
        (secret if question.needs_secrets else public).add(question.moves[0].verb)
        if not question.needs_secrets:
            assert all_that_shows(question) == all_that_shows(with_another_hand(game))
        game.play(question.suggestion)

    assert secret - {"hire"} == {"keep"}
    assert public >= {"take", "prepare", "bid"}
    assert question.needs_secrets


def test_an_emperor_tile_needs_secrets_only_if_it_is_about_the_hand():
    def asked(tile, emperor):
        tiles, hand = (tile, "b-five-krones", "c-eight-vp"), ["butler", "florist", "groom"]
        return question_of(
            stage(round=3, step="round-end", tiles=tiles, emperor=emperor, hand=hand)
        )

    assert not asked("a-free-room", 9).needs_secrets
    assert asked("a-discount-hire", 9).needs_secrets
    assert asked("a-discount-hire", 0).needs_secrets


@needs("ballrooms")
def test_a_guest_with_the_name_of_a_hand_card_gives_nothing_away():
    game = gah.new_game(seats=["human"] * 2, packs=["ballrooms"], seed=1)
    while game.legal_moves()[0].verb != "take":
        game.play(game.legal_moves()[0])
    state = timeline_of(game).state
    state.players[state.to_move].hand += state.queue[:1]

    assert not question_of(game).needs_secrets
