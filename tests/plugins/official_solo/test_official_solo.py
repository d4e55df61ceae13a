"""Leopold and Elisabeth: seat 0 in staged games, so that one card is played at once."""

from collections import Counter
from statistics import mean

import pytest

import gah
from gah.engine.back_doors import position_of, tell, timeline_of
from gah.packs.loading.catalog import rules_for
from tests.staging import me, moves, needs, play_randomly, position, rooms, stage

LEVELS = ("easy", "medium", "hard")
A, B, C = "twenty-krones", "two-floors", "three-of-each-colour"
ALL_ROOMS = [column + floor for floor in "1234" for column in "abcde"]
BLUE_ROOMS = "a1 e1 a3 c3 a4 c4 e4"
# Blue 10, red 3, yellow 5, blue 4 and green 0 VP, as `stage` lays them out.
EARL, MAJOR, POET, PRINCESS, POLO = "earl", "major", "poet", "princess", "m-polo"


def plays(*cards, level="hard", steps=None, private=(), then=None, player=None, **position):
    """The position after the first of these cards. The others are next in the deck."""

    def arrange(table):
        table.set_pile("official-cards", (f"card-{card}" for card in cards))
        table.set_pile("official-cards-played", ())
        table.set_pile("official-staff", private)
        for card in (A, B, C):
            table.note("official-solo", f"steps.{card}", (steps or {}).get(card, 0))
        if then:
            then(table)

    position.setdefault("guest_deck", ["dame", "duchess", "sculptor"])
    seats = [f"official:{level}", "human"]
    return stage(seats=seats, arrange=arrange, others=[player or {}], **position)


def events(game, kind):
    return [event for event in timeline_of(game).state.log if event.kind == kind]


def taken(game):
    return [guest for guest, _ in position(game).accommodated]


def die(game):
    return position(game).faces_taken[-1]


def countdown(game):
    return [position(game).notes("official-solo")[f"steps.{card}"] for card in (A, B, C)]


def panel(game, width=76):
    seen = position_of(game.view(1))
    rows = seen.rules.registry.panels["official"].draw(seen, width)
    return ["".join(cell.text for cell in row) for row in rows]


# The cards


@pytest.mark.parametrize(
    ("deck", "totals"),
    [
        ("leopold", [(19, 24, 9, 3, 0, 0), (21, 26, 11, 4, 0, 0), (23, 26, 14, 5, 0, 0)]),
        ("elisabeth", [(19, 23, 9, 3, 5, 4), (21, 25, 11, 4, 5, 5), (23, 25, 14, 5, 5, 6)]),
    ],
)
def test_the_icons_of_each_deck_add_up(deck, totals):
    entries = rules_for(["official-solo"]).entries("official_card")
    cards = [card for card in entries.values() if card.deck == deck]
    first = 193 if deck == "leopold" else 213
    assert [card.number for card in cards] == list(range(first, first + 20))
    for level, expected in zip(LEVELS, totals, strict=True):
        guests = [icon for card in cards for icon in card.guests if icon.counts_at(level)]
        effects = [icon.effect for card in cards for icon in card.actions if icon.counts_at(level)]
        kinds = Counter(type(effect).__name__ for effect in effects)
        assert expected == (
            len(guests),
            sum(getattr(effect, "goods", {}).get("emperor", 0) for effect in effects),
            kinds["PoliticsStep"],
            kinds["PrivateStaff"],
            sum(bool(icon.ballroom) for icon in guests),
            kinds["ExtraDancer"],
        )


def test_a_card_tells_its_icons_their_levels_and_what_is_reconstructed():
    rules = rules_for(["official-solo"])
    assert rules.card_text(rules.entries("official_card")["card-205"]) == [
        "Take the best blue guest",
        "Take a die from the fullest space",
        "Gain 2 Emperor steps",
        "Turn up a Staff card of the private deck (from Medium up)",
        "The hand points right: a tie goes to the first from the left",
        "Reconstructed, not known from the printed game: number",
    ]


# Setup and rounds


@pytest.mark.parametrize(
    ("pack", "name", "first"),
    [
        ("base", "Leopold", 193),
        pytest.param("some-more", "Leopold", 193, marks=needs("some-more")),
        pytest.param("ballrooms", "Elisabeth", 213, marks=needs("ballrooms")),
        pytest.param("celebrities", "Elisabeth", 213, marks=needs("celebrities")),
    ],
)
def test_the_modules_decide_who_the_opponent_is(pack, name, first):
    game = gah.new_game(seats=["human", "official:easy"], packs=[pack], seed=1)
    assert me(game, 1).name == name
    deck = sorted(position(game).pile("official-cards"))
    assert deck == [f"card-{number}" for number in range(first, first + 20)]


@pytest.mark.parametrize("level", LEVELS)
def test_the_opponent_starts_with_five_secret_game_end_cards_and_nothing_else(level):
    game = gah.new_game(seats=["human", f"official:{level}"], seed=2, options={"base.side": "day"})
    opponent, table = me(game, 1), position(game)
    private = table.pile("official-staff")
    assert len(private) == 5 and all(table.rules.staff[card].final for card in private)
    assert position_of(game.view(0)).pile("official-staff") == ("",) * 5
    assert (opponent.krones, opponent.hand_size, opponent.hotel) == (0, 0, "night")
    assert not any(opponent.kitchen.values())
    assert me(game).hotel.startswith("day")


def test_the_player_draws_ten_staff_cards_and_puts_four_under_the_deck():
    game = gah.new_game(seats=["human", "official:easy"], seed=3)
    hand = me(game).hand
    game.play(*(f"bottom {card}" for card in hand[:4]))
    assert (len(hand), me(game).hand) == (10, hand[4:])
    assert position(game).pile("staff")[-4:] == hand[:4]
    assert moves(game) == moves(game, "take")


def test_with_first_game_sets_the_player_gets_set_b_and_puts_nothing_back():
    options = {"base.staff": "first-game"}
    game = gah.new_game(seats=["human", "official:hard"], seed=3, options=options)
    staff = position(game).rules.staff
    assert [staff[card].first_game_set for card in me(game).hand] == ["B"] * 6
    assert len(position(game).pile("official-staff")) == 5
    assert not moves(game, "bottom")


def test_there_is_no_draft_and_no_second_player():
    with pytest.raises(gah.SetupError, match="no Staff draft"):
        gah.new_game(seats=["human", "official:easy"], options={"base.staff": "draft"})
    with pytest.raises(gah.SetupError, match="Leopold faces exactly one"):
        gah.new_game(seats=["human", "human", "official:easy"])


@pytest.mark.parametrize("seed", range(4))
def test_the_opponent_starts_the_odd_rounds_and_plays_fourteen_cards(seed):
    game = play_randomly(gah.new_game(seats=["human", "official:medium"], seed=seed), seed)
    log = timeline_of(game).state.log
    turns = [event for event in log if event.kind in ("round_start", "turn")]
    starters = [turns[i + 1].seat for i, event in enumerate(turns) if event.kind == "round_start"]
    assert starters == [1, 0, 1, 0, 1, 0, 1]
    drawn = events(game, "official_card")
    assert len({event.facts["card"] for event in drawn}) == len(drawn) == 14
    assert all(event.reveals for event in drawn)


def test_when_the_player_passes_the_opponent_plays_on_before_the_dice_are_rolled_again():
    game = plays(193, 194)
    kinds = [event.kind for event in game.play("pass")]
    assert kinds.index("official_card") < kinds.index("dustbin") < kinds.index("roll")
    assert (sum(game.view(1).dice), game.seat_to_move) == (7, 1)


def test_a_deck_that_runs_out_in_a_longer_game_is_shuffled_again():
    game = plays(193)
    game.play("pass")
    assert [event.facts["card"] for event in events(game, "official_card")] == ["card-193"] * 2


# Guests


def test_it_takes_the_best_guest_of_the_colour_and_scores_but_gets_no_reward():
    game = plays(193, queue=[MAJOR, PRINCESS, "countess", POET, POLO])
    assert (taken(game), rooms(game, "occupied")) == (["countess"], "a1")
    assert (me(game).vp, me(game).krones) == (7, 0)  # nor the 2 VP of the blue group
    assert game.view(1).queue == ("dame", MAJOR, PRINCESS, POET, POLO)
    assert position(game).pile("guest-discards") == ("countess",)


def test_an_icon_without_a_colour_takes_the_best_guest():
    assert taken(plays(195)) == [EARL]


def test_without_a_guest_of_the_colour_it_takes_the_best_of_any():
    assert taken(plays(194, queue=[POLO, POET, EARL, PRINCESS, "baron"])) == [EARL]


def test_without_a_space_for_the_colour_it_takes_the_best_guest_that_it_can_house():
    assert taken(plays(193, occupied=BLUE_ROOMS)) == [POET]
    assert taken(plays(195, occupied=BLUE_ROOMS)) == [POET]


@pytest.mark.parametrize(("card", "guest"), [(193, "baron"), (210, "count")])
def test_the_hand_decides_between_equal_guests(card, guest):
    assert taken(plays(card, queue=[MAJOR, "baron", PRINCESS, "count", POLO])) == [guest]


def test_with_no_space_for_anyone_it_still_takes_its_die_and_its_actions():
    game = plays(194, occupied=ALL_ROOMS)
    assert (taken(game), die(game), me(game).emperor, countdown(game)) == ([], 2, 1, [0, 1, 0])
    assert tell(events(game, "no_guest")[0], position(game)).startswith("Leopold had no space")


@pytest.mark.parametrize(
    ("card", "occupied", "room", "vp"),
    [
        (193, "a1", "e1", 10),
        (193, "a1 e1 a3 c3 a4", "c4", 12),
        (194, "c1 d1", "c2", 3),
        (204, "", "e1", 0),
        (204, "e1 e2", "e3", 1),
        (204, "e1 e2 e3 e4", "d1", 0),
    ],
)
def test_the_room_that_a_guest_gets_and_its_printed_vp(card, occupied, room, vp):
    game = plays(card, occupied=occupied)
    assert set(rooms(game, "occupied").split()) == {*occupied.split(), room}
    assert me(game).vp == vp


def test_red_and_yellow_groups_bring_it_nothing():
    assert me(plays(194, occupied="c1 d1 c2")).krones == 0
    assert me(plays(212, occupied="b1 a2")).emperor == 0


def test_the_second_guest_is_chosen_after_the_refill():
    queue = [MAJOR, POET, PRINCESS, POLO, "baron"]
    assert taken(plays(212, queue=queue, guest_deck=[EARL, "dame"])) == [POET, EARL]


@pytest.mark.parametrize(
    ("card", "guests"), [(197, [0, 1, 1]), (200, [0, 0, 1]), (203, [1, 2, 2]), (207, [1, 1, 2])]
)
def test_an_icon_above_the_level_is_skipped_and_the_rest_is_played(card, guests):
    games = [plays(card, level=level) for level in LEVELS]
    assert [len(taken(game)) for game in games] == guests
    assert all(len(position(game).faces_taken) == 1 for game in games)


# The die


@pytest.mark.parametrize(
    ("card", "dice", "space"),
    [
        (193, {1: 1, 4: 9}, 1),
        (198, {6: 1, 4: 9}, 6),
        (193, {2: 2, 4: 5, 5: 3}, 4),
        (207, {1: 1, 2: 2, 4: 7}, 2),
        (207, {1: 2, 2: 2, 4: 6}, 1),
        (208, {3: 2, 4: 2, 6: 6}, 4),
        (208, {3: 1, 6: 9}, 3),
        (208, {1: 4, 5: 4, 6: 2}, 5),
        (199, {2: 4, 5: 4, 6: 2}, 2),
        (200, {2: 4, 5: 4, 6: 2}, 5),
        (230, {2: 3, 3: 7}, 3),
    ],
)
def test_the_die_that_it_takes(card, dice, space):
    game = plays(card, dice=dice)
    assert die(game) == space
    assert game.view(1).dice[space - 1] == dice[space] - 1
    assert me(game).krones == 0 and not any(me(game).kitchen.values())


# Additional actions


def test_emperor_steps_past_the_end_score():
    game = plays(210, emperor=11)
    assert (me(game).emperor, me(game).vp) == (13, 10 + 2)


def test_a_staff_icon_turns_up_the_top_private_card():
    game = plays(198, private=["liftboy", "operator"])
    assert (me(game).staff, position(game).pile("official-staff")) == (("liftboy",), ("operator",))
    assert events(game, "hire")[0].reveals


def test_a_staff_icon_does_nothing_with_an_empty_private_deck():
    assert me(plays(198)).staff == ()


@pytest.mark.parametrize(("before", "numeral"), [(0, "III"), (1, "II")])
def test_the_first_two_politics_steps_only_move_a_marker(before, numeral):
    game = plays(204, steps={B: before})
    assert (countdown(game), position(game).politics[B], me(game).vp) == ([0, before + 1, 0], (), 0)
    seen = position_of(game.view(1))
    markers = [marker for draw in seen.rules.registry.markers for marker in draw(seen)]
    assert [(marker.place, marker.id, marker.text) for marker in markers] == [
        ("politics", B, f"L:{numeral}")
    ]
    story = tell(events(game, "politics_step")[0], seen)
    assert story == f"Leopold counted down to {numeral} on 2 full floors"


@pytest.mark.parametrize(("claims", "vp"), [((), 15), ((1,), 10)])
def test_the_third_step_claims_the_best_free_place_whatever_the_condition(claims, vp):
    game = plays(204, steps={B: 2}, politics={A: (), B: claims, C: ()})
    assert (position(game).politics[B], me(game).vp) == ((*claims, 0), vp)


def test_a_marker_blocks_no_place_and_is_no_disk():
    game = plays(200, level="easy", steps={A: 1}, player={"krones": 20})
    game.play(f"claim {A}")
    assert me(game, 1).vp == 15
    game = plays(steps={A: 2, B: 2}, staff=["marketing-director"], step="final-holdings", round=7)
    assert me(game).vp == 0


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        (193, [0, 0, 0], [1, 0, 0]),
        (202, [0, 0, 0], [0, 0, 1]),
        (193, [1, 0, 0], [1, 1, 0]),
        (202, [1, 1, 2], [1, 2, 2]),
    ],
)
def test_a_step_on_any_card_goes_where_it_has_made_the_fewest(card, before, after):
    assert countdown(plays(card, steps=dict(zip((A, B, C), before, strict=True)))) == after


def test_a_step_on_a_card_that_it_has_claimed_goes_to_another():
    game = plays(204, steps={A: 1, B: 3, C: 2}, politics={A: (), B: (0,), C: ()})
    assert countdown(game) == [2, 3, 2]


def test_with_every_card_claimed_the_step_is_lost_but_still_told():
    game = plays(204, steps=dict.fromkeys((A, B, C), 3), politics=dict.fromkeys((A, B, C), (0,)))
    assert (countdown(game), me(game).vp) == ([3, 3, 3], 0)
    (step,) = events(game, "politics_step")
    assert "no Politics card left" in tell(step, position(game))


def test_a_players_card_cannot_move_the_countdown():
    game = plays(197, then=lambda table: table.rules.effect("politics_step").resolve(table.at(1)))
    assert countdown(game) == [0, 0, 0]


def test_actions_come_after_the_die_and_in_the_order_printed():
    kinds = [event.kind for event in timeline_of(plays(211)).state.log]
    assert kinds[-3:-1] == ["politics_step", "gain"]
    assert kinds.index("occupy") < kinds.index("die") < kinds.index("politics_step")


# Scoring


@pytest.mark.parametrize(("space", "vp", "after"), [(0, 0, 0), (9, 6, 6)])
def test_the_emperor_tile_neither_rewards_nor_punishes_it(space, vp, after):
    game = plays(round=3, step="round-end", emperor=space, player={"emperor": 4})
    assert (me(game).vp, me(game).emperor, me(game).krones) == (vp, after, 0)


def test_its_total_is_its_vp_its_face_up_staff_and_its_rooms():
    game = plays(
        step="final-holdings",
        round=7,
        vp=20,
        occupied="a1 a2 a3 a4",
        vacant="b4",
        cafe=["baron"],
        staff=["liftboy", "receptionist", "secretary"],
        private=["chambermaid"],
        player={"staff": ["concierge"]},
    )
    assert me(game).vp == 20 + (5 + 5 + 9) + (1 + 2 + 3 + 4)


@pytest.mark.parametrize(("vp", "winner"), [(10, 0), (9, 1)])
def test_the_player_wins_only_with_more_vp(vp, winner):
    assert plays(step="final-holdings", round=7, vp=vp).winners == [winner]


@pytest.mark.parametrize(("level", "expected"), [("easy", 124), ("medium", 158), ("hard", 199)])
def test_leopolds_mean_over_300_games_against_random_play(level, expected):
    games = (gah.new_game(seats=["human", f"official:{level}"], seed=seed) for seed in range(300))
    scores = [play_randomly(game, seed).scores()[1] for seed, game in enumerate(games)]
    assert mean(scores) == pytest.approx(expected, abs=12)


# With other modules


def dancers(game):
    """The index of the ballroom, and the row, of each of the opponent's dancers."""
    notes = position(game).notes("ballrooms")
    ballrooms = [*notes["ballrooms"], ""]
    return [(ballrooms.index(room), row) for seat, room, row in notes["dancers"] if seat == 0]


def with_dancers(waiting):
    def arrange(table):
        table.note("ballrooms", "dancers", ())
        table.note("ballrooms", "waiting-0", (waiting,))

    return {"packs": ["ballrooms"], "then": arrange}


@needs("ballrooms")
@pytest.mark.parametrize(
    ("card", "round", "ballroom"), [(216, 1, 0), (216, 4, 1), (214, 3, 1), (214, 5, 2), (214, 6, 2)]
)
def test_a_guest_with_a_ballroom_mark_is_scored_and_dances(card, round, ballroom):
    game = plays(card, round=round, **with_dancers(10))
    assert (dancers(game), rooms(game, "occupied")) == ([(ballroom, "bottom")], "")
    assert me(game).vp == {216: 5, 214: 3}[card]


@needs("ballrooms")
def test_a_dancer_icon_places_one_without_a_guest():
    game = plays(220, level="easy", **with_dancers(10))
    assert (dancers(game), taken(game)) == ([(0, "bottom")], [])


@needs("ballrooms")
def test_with_no_dancer_left_the_guest_gets_a_room_and_the_icon_is_skipped():
    game = plays(228, **with_dancers(0))
    assert (dancers(game), rooms(game, "occupied")) == ([], "a1")
    game = plays(228, **with_dancers(1))
    assert (dancers(game), rooms(game, "occupied")) == ([(0, "bottom")], "")


def test_without_ballrooms_their_marks_and_icons_are_ignored():
    game = plays(228)
    assert (rooms(game, "occupied"), countdown(game)) == ("a1", [0, 0, 1])
    assert "dance" not in panel(game)[0]


def with_lounge(red=0, blue=0, yellow=0):
    """Each die's celebrity has so many chits, or with None is gone."""

    def arrange(table):
        tiles = table.rules.entries("celebrity")
        chits = {"red": red, "blue": blue, "yellow": yellow}
        for tile, (die, count) in zip(tiles, chits.items(), strict=False):
            table.note("celebrities", die, () if count is None else (tile, count, -1))

    return {"packs": ["celebrities"], "then": arrange}


SPREAD = {1: 1, 2: 1, 3: 1, 5: 7}  # the red, the blue and the yellow die come first


@needs("celebrities")
@pytest.mark.parametrize(
    ("card", "lounge", "space"),
    [
        (230, {"blue": 1}, 2),
        (230, {}, 3),
        (231, {}, 1),
        (231, {"red": None}, 2),
        (231, {"red": None, "blue": None, "yellow": None}, 5),
    ],
)
def test_a_celebrity_icon_takes_the_die_worth_most(card, lounge, space):
    assert die(plays(card, dice=SPREAD, **with_lounge(**lounge))) == space


@needs("celebrities")
def test_on_any_space_it_prefers_the_best_coloured_die_and_scores_it():
    game = plays(213, level="easy", dice={1: 10}, **with_lounge(blue=1))
    assert position(game).dice_on(1)[:2] == ["red", "yellow"]
    assert (me(game).vp, me(game).held) == (10 + 2 + 2, ())


@needs("celebrities")
def test_the_red_dies_step_uses_the_hand_and_comes_before_the_cards_actions():
    game = plays(232, dice=SPREAD, **with_lounge(red=1))
    assert (die(game), countdown(game)) == (1, [0, 0, 2])


# On the table


def test_the_panel_shows_what_counted_on_the_last_card():
    game = plays(207, level="medium", steps={A: 2, B: 3}, politics={A: (), B: (0,), C: ()})
    assert panel(game) == [
        "Card 207: red guest, die 1 or 2, +2 Emperor, hand right",
        "Politics A II  B claimed  C -",
        "Staff    0 face up, 0 face down",
    ]


def test_the_panel_fits_the_narrowest_board_for_every_card():
    for card in range(193, 233):
        rows = panel(plays(card), 36)
        assert max(map(len, rows)) <= 36 and len(rows) <= 5
