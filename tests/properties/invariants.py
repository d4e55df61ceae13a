"""What holds at every move of every game."""

from collections import Counter

from gah.engine.back_doors import known_state, position_of, tell, timeline_of
from gah.engine.game import Game
from gah.engine.model import chance
from gah.engine.runtime.position import Position
from gah.engine.runtime.timeline import Timeline
from gah.engine.vocabulary.plugin_words import FAILED
from tests.storage.games import facts

MAX_MOVES = 3000


def whole(game):
    """All of a position, hidden parts too."""
    state = timeline_of(game).state
    players = [(p.stock, p.cafe, p.hand, p.looking, p.tallies, p.ledger) for p in state.players]
    views = [game.view(seat) for seat in range(len(players))]
    return views, players, facts(game), game.history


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
        kinds = Counter(event.kind for event in this_round)
        gone = kinds["die"] + kinds["dustbin"] + kinds["die_removed"] - kinds["die_added"]
        assert sum(map(bool, state.dice)) + gone == 6 + 2 * len(state.players)


def with_other_secrets(game, seat):
    """The same game with another seed, and with all that `seat` cannot see changed round."""
    twin = game.copy()
    state = timeline_of(twin).state
    state.seed += 1
    for name, pile in state.rules.registry.piles.items():
        if not pile.face_up:
            state.piles[name] = tuple(chance.shuffled(state.piles[name], "other"))
    for player in state.players[:seat] + state.players[seat + 1 :]:
        pool, size = state.piles["staff"] + player.hand, len(player.hand)
        player.hand, state.piles["staff"] = pool[:size], pool[size:]
    # The seat's own moves are worked out again, to show that they rest on no secret. Another's
    # are not: with a new hand, a hire that it was being offered might lapse.
    return Game(Timeline(state)) if game.seat_to_move == seat else twin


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


def check_moves(game):
    legal = game.legal_moves()
    assert len(legal) == len(set(legal))
    assert bool(legal) != game.is_over
    assert len(timeline_of(game).moves) < MAX_MOVES, "the game does not end"


def check_ending(game):
    assert game.winners
    assert all(game.scores()[winner] == max(game.scores()) for winner in game.winners)
    position = position_of(game.view(0))
    log = " ".join(tell(event, position) for event in timeline_of(game).state.log)
    assert "{" not in log and FAILED not in log
