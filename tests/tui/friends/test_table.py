"""One guest's table, while the others play through their visits."""

import pytest

from gah.tui.table.choosing import spots
from tests.session.friends.company import all_agree, asked, choose, new_game, play_until, undo
from tests.staging import play_randomly
from tests.tui.friends.guests import guest_at, party_for
from tests.tui.table.games import LONG_NAME
from tests.tui.table.test_every_frame import broken_words, faults_on  # noqa: F401
from tests.waiting import until

ADA, BO, CY = range(3)


def header(user):
    return " ".join(user.text.splitlines()[1].split())


async def test_the_header_the_bell_and_the_chat_follow_the_others():
    async with party_for(new_game()) as party, guest_at(party, BO) as bo:
        assert header(bo).startswith("■ Cy's turn Ada and Cy are away")
        ada, cy = party.join(ADA), party.join(CY)
        ada.say("[b]Hello[/ \x1b[2J$x")
        await bo.settle()
        assert header(bo) == "■ Cy's turn ▲ Ada: [b]Hello[/ [2J$x" and bo.rings == []

        await bo.press("m")
        choose(cy)
        cy.say("Over to you")
        await bo.settle()
        assert header(bo).startswith("Your turn") and bo.rings == [BO], "also behind a dialog"
        assert "Over to you" in bo.words

        await bo.press(*"hi q", "enter")
        assert ada.remarks[-1][1:3] == (BO, "hi q") and "Take your first guest" in bo.text
        await bo.press("enter")
        assert ada.watcher.question and "Waiting for Ada" in bo.text and bo.rings == [BO]


async def test_a_guest_who_looks_around_keeps_their_place_and_sees_each_move_at_once():
    async with party_for(new_game()) as party, guest_at(party, BO, speed="slow") as bo:
        visits = [party.join(ADA), bo.visit, party.join(CY)]
        play_until(visits, lambda: bo.visit.watcher.table.phase == "round")
        await bo.settle()
        screen, mover = bo.app.screen, asked(visits)
        await bo.press("h", "right")
        looked_at = screen.chooser.cursor

        choose(mover)
        await bo.settle()
        assert screen.top.shown.table is bo.visit.watcher.table
        assert screen.top.shown.cursor == looked_at and looked_at.panel == spots.HOTEL

        await bo.press("l")
        mover.ask("undo")
        await bo.settle()
        assert bo.screen_name == "Reading", "a request waits until the table is in front"
        all_agree(visits)
        await bo.settle()
        assert bo.screen_name == "Reading", "another's undo closes nothing that is being read"


async def test_asking_and_agreeing_by_keys():
    async with party_for(new_game()) as party, guest_at(party, CY) as cy:
        ada, bo = party.join(ADA), party.join(BO)
        await cy.press("enter", "u")
        assert "Ada and Bo have to agree" in cy.words and "assisted" in cy.words
        await cy.press("enter")
        assert "Waiting for Ada and Bo to agree" in cy.words
        ada.say("Why?")
        await cy.settle()
        assert "Waiting for Ada and Bo to agree" in cy.words and "Ada: Why?" in cy.words
        await cy.press("escape")
        assert ada.request is None
        await cy.press("u", "enter")
        await cy.click("withdraws")
        assert ada.request is None

        bo.ask("hint")
        await cy.settle()
        assert "Bo asks for a hint" in cy.words and cy.rings == [CY, BO]
        await cy.press("enter")
        assert CY in bo.awaited, "an Enter that was meant for the table is no answer"
        await cy.press("n")
        assert bo.request is None and "Cy did not agree" in header(cy)

        bo.ask("hint")
        await cy.settle()
        bo.withdraw()
        await cy.settle()
        assert cy.screen_name == "PartyTable"

        bo.ask("hint")
        await cy.settle()
        await cy.press("m", *"why n")
        assert cy.screen_name == "ChatDialog" and CY in bo.awaited
        bo.withdraw()
        await cy.press("enter")
        assert cy.screen_name == "PartyTable" and bo.remarks[-1].text == "why n"

        choose(bo)
        await cy.settle()
        assert header(cy) == "▲ Ada's turn ■ Cy: why n", "a note goes when the turn passes"
        assert not undo(bo) and bo.ask("undo") is None
        await cy.settle()
        assert "Bo took" in cy.words.partition("This would be taken back:")[2]
        await cy.press("y")
        all_agree([ada])
        assert bo.watcher.question


async def test_coming_back_brings_a_recap_and_the_game_ends_on_a_count_without_the_seed():
    game = play_randomly(new_game(("human:Ada", "human:Bo")))
    last, seat = game.history[-1], (game.undo(), game.seat_to_move)[1]
    async with party_for(game) as party:
        mover = party.join(seat)
        mover.say("Last move!")
        async with guest_at(party, 1 - seat, speed="instant") as guest:
            for words in ("Welcome back", "Round 7 of 7", "SINCE YOUR LAST CHOICE", "Last move!"):
                assert words in guest.words
            await guest.press("enter")
            assert mover.watcher.play(mover.watcher.number, [last])
            await guest.settle()
            while guest.screen_name == "ScoringScene":
                await guest.press("enter")
            assert "won with" in guest.text and "seed" not in guest.text.lower()
            await guest.press("r", "s", "n", "t", "left", "enter")
            assert guest.screen_name == "GuestResults" and "Records" not in guest.text
            await guest.press("q")
        assert "won with" in guest.app.parting_words


async def test_a_bots_turn_is_told_without_holding_up_the_game():
    async with party_for(new_game()) as party, guest_at(party, ADA, speed="slow") as ada:
        bo, director = party.join(BO), ada.app.screen.director
        party.stand_in(CY, "random")
        await until(lambda: bo.watcher.question and director.is_telling)
        choose(bo)
        await ada.settle()
        assert not director.is_telling and "Take your first guest" in ada.text


async def test_the_chat_opens_while_a_bots_turn_is_told():
    async with party_for(new_game()) as party, guest_at(party, ADA, speed="slow") as ada:
        director = ada.app.screen.director
        party.stand_in(CY, "random")
        await until(lambda: director.is_telling)
        await ada.press("m")
        assert ada.screen_name == "ChatDialog"


async def test_a_key_that_the_player_has_changed_wins_over_the_chats():
    async with party_for(new_game()) as party, guest_at(party, BO, keys={"table.log": "m"}) as bo:
        assert "f2 opens the chat" in bo.words
        await bo.press("m")
        assert bo.screen_name == "Reading"
        await bo.press("escape", "f2")
        assert bo.screen_name == "ChatDialog"


@pytest.mark.thorough
@pytest.mark.parametrize("size", [(80, 24), (120, 36), (180, 50)])
async def test_the_table_stays_whole_under_the_taller_header(size, broken_words):  # noqa: F811
    seats = (f"human:{LONG_NAME[:23]}", "human:Bo", "human:Cy", "human:Di")
    game = new_game(seats, packs=["ballrooms", "celebrities"])
    async with party_for(game) as party, guest_at(party, BO, size, speed="instant") as bo:
        visits = [party.join(ADA), bo.visit, party.join(CY), party.join(3)]
        visits[CY].say("Bo " * 46)
        top = bo.app.screen.top
        while game.view(0).round < 4:
            choose(asked(visits))
            await bo.settle()
            while bo.screen_name == "ScoringScene":
                await bo.press("enter")
            if bo.screen_name == "ItemsDialog":
                bo.app.pop_screen()
                await bo.settle()
            assert set(faults_on(top, broken_words)) <= {("header", "shortens a word")}, bo.text
