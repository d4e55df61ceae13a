import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.session import Session
from gah.tui.table.choosing import spots
from tests.staging import position
from tests.tui.table.tables import MODULES, SOLO, at_table


def check_ins(game):
    return len(position(game).accommodated)


async def play_with_a_break(game, size):
    """Enter alone, with a quit and a resume in the middle of a reward or an action."""
    async with at_table(game, size) as player:
        timeline = timeline_of(game)
        await player.enter_until(
            lambda: timeline.state.round >= 4 and timeline.state.stack and player.popup is None
        )
        before, path = player.text, player.session.path
        await player.press("q")
        assert player.app.return_code == 0
    async with at_table(Session.open(path), size) as player:
        assert player.game.view(0) == game.view(0)
        assert player.text.splitlines()[0] == before.splitlines()[0]
        await player.enter_until(lambda: player.screen_name == "ResultsScreen")
        assert not player.session.finished().assisted
    return gah.load(path)


async def test_enter_alone_finishes_a_game_with_a_break_in_the_middle():
    game = await play_with_a_break(gah.new_game(seats=SOLO, seed=3), (80, 24))

    assert game.is_over
    assert check_ins(game) >= 4


@pytest.mark.thorough
async def test_so_it_does_with_four_modules():
    game = await play_with_a_break(gah.new_game(seats=SOLO, packs=MODULES, seed=3), (120, 36))

    assert game.is_over
    assert check_ins(game) >= 4


@pytest.mark.thorough
async def test_a_whole_game_by_clicks_against_a_bot():
    game = gah.new_game(seats=("human", "bot:random"), seed=4)
    async with at_table(game) as player:
        for _ in range(600):
            if player.is_waiting:
                await player.until(lambda: not player.is_waiting)
            if player.screen_name == "ResultsScreen":
                break
            if player.popup is not None:
                await player.pilot.click("#yes")
                await player.settle()
            else:
                await player.click_spot(player.cursor)

        assert game.is_over
        assert check_ins(game) >= 4


@pytest.mark.thorough
async def test_four_players_never_see_each_others_cards_from_the_draft_on():
    seats = ("human:Ada", "human:Bo", "human:Cy", "human:Di")
    game = gah.new_game(seats=seats, options={"base.staff": "draft"}, seed=2)
    state, holder, seen = lambda: timeline_of(game).state, [None], set()
    names = {id: card.name for id, card in state().rules.staff.items()}
    every_name = [*names.values(), *(guest.name for guest in state().rules.guests.values())]
    telltale = {id: n for id, n in names.items() if sum(n in other for other in every_name) == 1}

    def look():
        text = player.text
        if "Hand the keyboard to" in text:
            holder[0] = game.seat_to_move
            hired = {id for other in state().players for id in other.staff}
            assert not [name for id, name in telltale.items() if name in text and id not in hired]
            assert f"Hand the keyboard to {seats[holder[0]][6:]}." in text
        for seat, other in enumerate(state().players):
            shown = {id for id in other.hand + other.looking if telltale.get(id, "?!") in text}
            assert seat == holder[0] or not shown
            seen.update([seat] if shown else [])

    async with at_table(game, (120, 36)) as player:
        for _ in range(400):
            look()
            if state().round == 2:
                break
            await player.press("enter")
        for keys in (["u", "enter"], ["r", "enter"], ["l"], ["escape"], ["enter"], ["o", "i"]):
            for key in keys:
                await player.press(key)
                look()
        rivals = {spots.rival(seat) for seat in range(4) if seat != game.seat_to_move}
        assert rivals == player.screen.chooser.side_panels.keys()
    assert seen == {0, 1, 2, 3}
    assert game.view(0).round == 2


async def test_bots_alone_play_to_the_end_with_no_hand_shown():
    game = gah.new_game(seats=("bot:random", "bot:random"), seed=1)
    while game.view(0).round < 7:
        game.play(game.legal_moves()[-1])
    async with at_table(game, (120, 36)) as player:
        assert player.screen.top.shown.is_concealed
        await player.enter_until(lambda: player.screen_name == "ResultsScreen")
