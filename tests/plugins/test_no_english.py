"""With every message replaced by gibberish, the modules and opponents leave no English."""

import pytest

import gah
from gah.engine.back_doors import position_of, tell, timeline_of
from gah.text import id_of
from tests.playthroughs.games import OPPONENT_HOTELS, Playthrough
from tests.plugins.ballrooms.staging import ball
from tests.plugins.unique_hotels.entrances.staging import occupying, owning
from tests.staging import needs
from tests.text.test_no_english import english_in

MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
pytestmark = needs(*MODULES, "start-player", "automa", "official-solo")

SOLO = [
    (f"{opponent}:hard", hotel)
    for opponent, hotels in OPPONENT_HOTELS.items()
    for hotel in hotels
    if hotel != "random"
]
GAMES = [
    Playthrough(1, ("human",) * 4, (*MODULES, "start-player"), {}),
    *(
        Playthrough(seed, ("human", opponent), MODULES, {"unique-hotels.opponent": hotel})
        for seed, (opponent, hotel) in enumerate(SOLO)
    ),
]
MISTAKES = (
    *("achieve x", "area 9", "bid 99", "bid x", "dance x", "deliver x", "dodge", "drop"),
    *("entrance x", "favour x", "key 1 boost", "key 9", "rehearse x", "send balcony", "send x"),
    *("spend x", "turn 1 to 2", "turn 1 to 2 red", "turn 1 to 5", "turn x", "withdraw x"),
)
VERBS = {mistake.split()[0] for mistake in MISTAKES}


def check_question(game, mistakes):
    """The prompt, the label of each of a module's moves, and the refusal of each mistake."""
    view = game.view(game.seat_to_move)
    labels = [view.describe(move) for move in view.legal_moves if move.verb in VERBS]
    reasons = list(filter(None, map(view.why_not, mistakes)))
    assert english_in([view.prompt, *labels, *reasons]) == set()
    assert [reason for reason in reasons if not id_of(reason)] == []


def check_log_and_score_sheet(game):
    state, seen = timeline_of(game).state, position_of(game.view(0))
    rows = [row for player in state.players for row in player.ledger]
    assert english_in(tell(event, seen) for event in state.log) == set()
    assert english_in(words for _, line, name, _ in rows for words in (line, name)) == set()
    assert [line for _, line, _, _ in rows if not id_of(line)] == []


@pytest.mark.parametrize(
    "playthrough", GAMES, ids=lambda game: "-".join([game.seats[1], *game.options.values()])
)
def test_a_whole_game(playthrough):
    game, asked = playthrough.start(), set()
    for legal, move in playthrough.choices(game):
        if (verbs := frozenset(move.verb for move in legal)) not in asked:
            check_question(game, MISTAKES)
        asked.add(verbs)
        game.play(move)
    check_log_and_score_sheet(game)


@pytest.mark.parametrize(
    ("stage", "moves", "mistakes"),
    [
        (lambda: ball(ready=["diva"]), [], ["dance diva"]),
        (lambda: ball(ready=["diva"], waiting=(0, 0, 0)), [], ["dance diva"]),
        (
            lambda: ball(ready=["diva"], champagne=1, waiting=(1, 2, 3)),
            ["dance diva", "send apollosaal bottom", "area 1"],
            ["send apollosaal top"],
        ),
        (
            lambda: owning("ninas-melange", emperor=10),
            ["achieve emperor-ten"],
            ["achieve emperor-ten", "achieve two-columns"],
        ),
        (
            lambda: owning("grand-wray", emperor=5),
            ["favour a-any-two-items"],
            ["favour c-vp-per-staff"],
        ),
        (
            lambda: owning("kozi-palace", ["celebrities"], dice={1: 4, 3: 1}),
            ["turn 1 to 2 red"],
            ["turn 2 to 3", "turn 3 to 4 red"],
        ),
        (
            lambda: occupying("dove", "a1", occupied="a2 a3 a4"),
            ["spend vp column"],
            ["spend vp floor"],
        ),
    ],
)
def test_the_choices_that_random_play_seldom_meets(stage, moves, mistakes):
    game = stage()
    for move in moves:
        check_question(game, [*MISTAKES, *mistakes])
        game.play(move)
    check_question(game, [*MISTAKES, *mistakes])
    check_log_and_score_sheet(game)


def test_the_reason_why_a_module_forbids_a_game():
    with pytest.raises(gah.SetupError) as error:
        gah.new_game(seats=["human", "automa:easy"], packs=["start-player"])
    assert english_in([error.value.message]) == set()
