"""What holds at every move of seeded random games, for every mix of modules and seats."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import gah
from gah.engine.back_doors import known_state, position_of, tell, timeline_of
from gah.engine.game import Game
from gah.engine.model import chance
from gah.engine.runtime.position import Position
from gah.engine.runtime.timeline import Timeline
from gah.engine.views.guarded import FAILED
from gah.packs.loading.catalog import available_packs, valid_seats
from tests.staging import stage

MODULES = ["ballrooms", "celebrities", "unique-hotels", "start-player", "some-more"]
MIXES = [
    mix
    for size in range(len(MODULES) + 1)
    for mix in combinations([module for module in MODULES if module in available_packs()], size)
]
OPPONENTS = [
    [seat for seat in valid_seats() if seat.startswith(kind)] for kind in ("automa", "official")
]
TABLES = [(mix, ["human"] * players) for mix in MIXES for players in (2, 3, 4)]
TABLES += [
    (mix, ["human", level])
    for number, mix in enumerate(mix for mix in MIXES if "start-player" not in mix)
    for levels in filter(None, OPPONENTS)
    for level in (levels if not mix else [levels[number % 3]])
]
MAX_MOVES = 3000
EAGER = {"checkin", "dance", "give", "serve", "hire", "use", "claim", "prepare"}

every_table = pytest.mark.parametrize(
    ("seed", "packs", "seats"),
    [(seed, *table) for seed, table in enumerate(TABLES)],
    ids=["+".join(["base", *mix]) + f"-{len(seats)}-{seats[-1]}" for mix, seats in TABLES],
)


def start(seed, packs, seats):
    ways = ["deal", "first-game"] + ["draft"] * (seats[-1] == "human")
    staff = ways[seed % len(ways)]
    side = "day" if seed % 2 and staff != "first-game" else "night"
    options = {"base.staff": staff, "base.side": side}
    return gah.new_game(seats=seats, packs=packs, seed=seed, options=options)


def choices(game, random):
    """Random moves up to the end, leaning to those that set off cards. Play each one."""
    for _ in range(MAX_MOVES):
        if game.is_over:
            return
        legal = game.legal_moves()
        assert len(legal) == len(set(legal)) > 0
        eager = [move for move in legal if move.verb in EAGER]
        yield random.choice(eager if eager and random.random() < 0.8 else legal)
    raise AssertionError("the game does not end")


def whole(game):
    """All of a position, hidden parts too."""
    state = timeline_of(game).state
    players = [(p.stock, p.cafe, p.hand, p.looking, p.tallies, p.ledger) for p in state.players]
    views = [game.view(seat) for seat in range(len(players))]
    return views, players, state.piles, state.streams, state.dice, game.history


def check_accounts(game):
    state = timeline_of(game).state
    rules = state.rules
    cards = {"guest": Counter(state.queue), "staff": Counter()}
    for name, pile in rules.registry.piles.items():
        cards.get(pile.kind, Counter()).update(state.piles[name])
    for seat, player in enumerate(state.players):
        cards["guest"].update(player.cafe.keys())
        cards["staff"].update(player.hand + player.looking + player.staff)
        assert min(amount for what, amount in player.stock.items() if what != "vp") >= 0
        assert player.stock["krones"] <= 20 and player.stock["emperor"] <= 13
        assert player.stock["vp"] == sum(line[-1] for line in player.ledger)
        assert not player.occupied & ~player.tiles
        assert len(player.cafe) <= Position(state, seat).quantity("cafe_tables", 3)
    assert cards == {"guest": Counter(list(rules.guests)), "staff": Counter(list(rules.staff))}
    assert len(state.queue) == 5
    assert all(len(set(claims)) == len(claims) <= 3 for claims in state.politics.values())
    if state.phase == "round":
        this_round = state.log[max(i for i, e in enumerate(state.log) if e.kind == "round_start") :]
        gone = sum(event.kind in ("die", "dustbin") for event in this_round)
        assert sum(map(bool, state.dice)) + gone == 6 + 2 * len(state.players)


def with_other_secrets(game, seat):
    """The same game with another seed, and with all that `seat` cannot see changed round."""
    state = timeline_of(game).state.copy()
    state.seed += 1
    for name, pile in state.rules.registry.piles.items():
        if not pile.face_up:
            state.piles[name] = tuple(chance.shuffled(state.piles[name], "other"))
    for player in state.players[:seat] + state.players[seat + 1 :]:
        pool, size = state.piles["staff"] + player.hand, len(player.hand)
        player.hand, state.piles["staff"] = pool[:size], pool[size:]
    return Game(Timeline(state))


def check_secrets(game, seat):
    view, twin = game.view(seat), with_other_secrets(game, seat).view(seat)
    known = known_state(view)
    assert (view, view.prompt, known.seed) == (twin, twin.prompt, 0)
    assert whole(view.guess(5)) == whole(twin.guess(5))
    assert view.guess(5).view(seat) == view
    for other, player in enumerate(known.players):
        assert other == seat or not any(player.hand + player.looking)
    for name, pile in known.rules.registry.piles.items():
        assert pile.face_up or not any(known.piles[name])


def check_words(game, move):
    """Everything that the app would show can be put in words."""
    view = game.view(game.seat_to_move)
    position = position_of(view)
    refusal = view.why_not(move._replace(args=(*move.args[:-1], "nonsense")))
    assert all(text and FAILED not in text for text in (view.prompt, view.describe(move), refusal))
    assert view.why_not(str(move)) is None
    for panel in position.rules.registry.panels.values():
        assert all(cell.text.isprintable() for row in panel.draw(position, 36) for cell in row)
    for markers in position.rules.registry.markers:
        assert all(marker.text and marker.meaning for marker in markers(position))
    seen = list(view.preview(move).events)
    assert seen == game.copy().play(move)[: len(seen)]


@every_table
def test_a_random_game_keeps_its_accounts_and_its_secrets(seed, packs, seats):
    game, random = start(seed, packs, seats), Random(seed)
    for move in choices(game, random):
        check_accounts(game)
        if random.random() < 0.04:
            check_secrets(game, random.randrange(len(seats)))
        if random.random() < 0.1:
            check_words(game, move)
        game.play(str(move))
    check_accounts(game)
    assert all(game.scores()[winner] == max(game.scores()) for winner in game.winners)
    position = position_of(game.view(0))
    log = " ".join(tell(event, position) for event in timeline_of(game).state.log)
    assert "{" not in log and FAILED not in log


@every_table
def test_copying_undoing_and_saving_give_the_same_game(seed, packs, seats, tmp_path):
    """One game is played straight. Its twin is copied, undone and reloaded along the way."""
    game, twin, random = start(seed, packs, seats), start(seed, packs, seats), Random(-seed)
    saves_at = random.sample(range(120), 2 if packs else 12)
    for count, move in enumerate(choices(game, random)):
        luck = random.random()
        if count in saves_at:
            gah.save(twin, tmp_path / "game.toml")
            twin = gah.load(tmp_path / "game.toml")
        elif luck < 0.03:
            twin.play(random.choice(twin.legal_moves()))
            twin.undo()
        elif luck < 0.1:
            original, twin = twin, twin.copy()
            original.play(random.choice(original.legal_moves()))
        assert twin.legal_moves() == game.legal_moves()
        assert twin.play(move) == game.play(move)
    assert whole(twin) == whole(game)


FULL_HOTEL = [column + floor for floor in "1234" for column in "abcde"]
EXTREMES = {
    "no krones": {"krones": 0},
    "only sixes": {"krones": 0, "dice": {6: 10}},
    "full hotel": {"occupied": FULL_HOTEL, "ready": ["procurator", "actress"]},
    "full cafe": {"krones": 0, "cafe": ["dame", "count", "baron"]},
    "at the limits": {"krones": 20, "emperor": 13, "vacant": FULL_HOTEL},
}


def empty_decks(table):
    table.set_pile("guest-discards", table.draw("guests", 999))
    table.set_pile("staff-dismissed", table.draw("staff", 999))


@pytest.mark.parametrize("extreme", EXTREMES)
@pytest.mark.parametrize("arrange", [None, empty_decks])
@pytest.mark.parametrize("other", ["human", *(levels[-1] for levels in OPPONENTS if levels)])
def test_no_position_leaves_a_seat_without_a_move(extreme, arrange, other):
    every_module = [pack for pack in MIXES[-1] if other == "human" or pack != "start-player"]
    for seed, packs in enumerate([[], every_module, every_module]):
        position = EXTREMES[extreme]
        game = stage(seats=["human", other], packs=packs, seed=seed, arrange=arrange, **position)
        for move in choices(game, Random(seed)):
            game.play(move)
        assert game.winners
