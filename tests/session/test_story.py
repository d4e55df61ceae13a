import gah
from gah.session import Session
from tests.session.evening import SOLO, play
from tests.staging import play_randomly, stage


def kinds(step):
    return [line.event.kind for line in step.lines]


def told(recap):
    return [(step.kind, step.seat, [line.text for line in step.lines]) for step in recap.steps]


def test_a_move_is_told_to_every_seat_but_its_own(begin):
    session = begin(stage()).session
    mover, other = session.watch(0), session.watch(1)
    shown = len(mover.log)

    play(mover, "take poet")

    assert mover.steps_since(shown) == () == mover.recap.steps
    assert "Player 1 took Poet" in [line.text for line in mover.recap.lines]
    (step,) = other.steps_since(shown)
    assert (step.kind, step.seat, kinds(step)) == ("deed", 0, ["take_guest"])
    assert other.steps_since(step.end) == ()


def test_an_opponents_turn_is_told_with_the_table_as_it_stood(begin):
    watcher = begin(stage(seats=SOLO)).session.watch(0)
    play(watcher, "die 3", "done")
    before = sum(watcher.table.dice)

    play(watcher, "end")

    steps = watcher.recap.steps
    firsts, dice = [kinds(step)[0] for step in steps], [sum(step.table.dice) for step in steps]
    assert {step.seat for step in steps} == {1}
    assert firsts[0] == "automa_card"
    assert dice[0] == before == sum(watcher.recap.before.dice)
    assert dice[firsts.index("die")] == before - 1
    queue = steps[firsts.index("take_guest")].table.queue
    assert queue[0].card is None and [place.price for place in queue] == [3, 2, 1, 0, 0]


def test_a_bots_turn_stays_told_until_the_seat_chooses_again(begin):
    evening = begin(stage(seats=("human", "bot:random")))
    watcher = evening.session.watch(0)
    play(watcher, "die 3", "done", "end")
    evening.let_bots_play()

    assert {step.seat for step in watcher.recap.steps} == {1}
    assert told(evening.spectator.recap_for(0)) == told(watcher.recap)
    play(watcher, str(watcher.question.suggestion))
    assert not watcher.recap.steps


def test_a_scoring_is_one_step_with_the_modules_part_in_it_and_the_roll_follows(begin):
    watcher = begin(stage(packs=["ballrooms"], round=3, dice={3: 1})).session.watch(0)
    play(watcher, "die 3", "done", "end")

    scoring, roll = watcher.recap.steps

    assert (scoring.kind, kinds(scoring)[0]) == ("scoring", "emperor_scoring")
    assert "ballroom_scoring" in kinds(scoring) and scoring.table.round == 3
    assert (roll.kind, kinds(roll), roll.table.round) == ("roll", ["round_start", "roll"], 4)
    assert roll.table.dice == watcher.table.dice


def test_the_final_scoring_is_the_last_step(begin):
    watcher = begin(play_randomly(gah.new_game(seats=SOLO, seed=5))).session.watch(0)

    final = watcher.recap.steps[-1]

    assert (final.kind, kinds(final)[0], kinds(final)[-1]) == ("final", "final_scoring", "win")
    assert final.table.me.vp == watcher.table.me.vp


def test_a_turn_that_an_opponent_took_before_any_move_is_told(begin):
    watcher = begin(stage(seats=SOLO[::-1])).session.watch(1)

    assert "die" in [kinds(step)[0] for step in watcher.recap.steps if step.seat == 0]


def test_the_recap_is_the_same_once_the_game_is_opened_again(begin):
    game = gah.new_game(seats=SOLO, packs=["ballrooms"], seed=5)
    session = begin(play_randomly(game, until=lambda game: game.view(0).round == 4)).session
    before = told(session.watch(0).recap)
    session.close()

    opened = Session.open(session.path)

    assert told(opened.watch(0).recap) == before != []
    opened.close()


def test_a_drop_from_0_to_0_is_no_news_and_in_no_step(begin):
    watcher = begin(stage(round=3, dice={3: 1}, others=[{"emperor": 5}])).session.watch(0)
    for move in ("die 3", "done", "end"):
        play(watcher, move)

    drops = [line for line in watcher.log if line.event.kind == "emperor_drop"]
    shown = [line for step in watcher.steps_since(0) for line in step.lines]

    assert [(line.event.facts["start"], line.is_news) for line in drops] == [(0, False), (5, True)]
    assert drops[0].text.endswith("from Emperor space 0 to 0")
    assert [line for line in drops if line in shown] == drops[1:]
