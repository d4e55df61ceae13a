"""Three friends play a whole game, through a dropped connection and a killed host.

All that each is sent is searched for the seed, and for the cards in the others' hands.
"""

import asyncio
import re
import tomllib
from typing import NamedTuple

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.storage import saves
from tests.hosting.friends import ENTER, NO_KEY, host_process, words_in
from tests.sweeps import sweep
from tests.waiting import until

USERS = ("ada", "bo", "cy")
SIZES = ((80, 24), (120, 36), (80, 24))
SEATS = [f"human:{user.title()}" for user in USERS]
MODULES = ["ballrooms", "celebrities", "unique-hotels", "some-more"]
SEED = 7_654_321_987_654_321_987
MOST_KEYS = 3000
SHORT_EVENING = {
    "pack.toml": 'id = "short"\nname = "Short"\nversion = "1.0"\nformat = 1',
    "rules.toml": """
        [house_rule.one-round]
        name = "One round"
        triggers = [{ when = "round_end", then = [{ do = "end_game" }] }]
    """,
}
LEAKY_HOST = """if True:
    import sys
    from gah.cli import main
    from gah.session import watcher

    table_for = watcher.table_for
    watcher.table_for = lambda state, seat: table_for(state, seat and 0)
    main(sys.argv[1:])
"""


class Passage(NamedTuple):
    """What a seat was sent while the game went from so many moves to so many."""

    seat: int
    first: int
    last: int
    data: bytes


class Evening:
    """The test looks at the save to see whose turn it is. The friends only press Enter."""

    def __init__(self):
        self.friends, self.passages, self._read = {}, [], {}
        (save,) = saves.list_saves()
        self.path, self._text = save.path, None
        self._moves = len(self.game.history)

    @property
    def game(self):
        if (text := self.path.read_bytes()) != self._text:
            self._text, self._game = text, gah.load(self.path)
        return self._game

    async def seat(self, host, *seats):
        for seat in seats:
            self.friends[seat] = await host.join(USERS[seat], SIZES[seat])
            await until(lambda seat=seat: USERS[seat].title() in self.friends[seat].words)

    def note_passages(self):
        before, self._moves = self._moves, len(self.game.history)
        for seat, friend in self.friends.items():
            data = bytes(friend.data[self._read.get(friend, 0) :])
            self._read[friend] = len(friend.data)
            self.passages.append(Passage(seat, before, self._moves, data))

    async def press(self, seat, keys):
        friend = self.friends[seat]
        friend.type(keys)
        for quiet in (1, 0.03):  # until its first answer, and then until it rests
            await self._quiet(friend, quiet)
        self.note_passages()

    async def _quiet(self, friend, seconds):
        count = len(friend.data)
        for _ in range(int(seconds / 0.005)):
            await asyncio.sleep(0.005)
            if len(friend.data) > count:
                return

    async def play_until(self, is_done):
        for _ in range(MOST_KEYS):
            if is_done(self.game):
                return
            await self.press(self.game.seat_to_move, NO_KEY + ENTER)
        pytest.fail(self.friends[self.game.seat_to_move].screen)


def hands_in(game):
    """For each position of a game, the Staff cards that each seat holds in secret."""
    state = timeline_of(game).state
    seats, options = [seat.text for seat in state.setup.seats], dict(state.setup.options)
    again = gah.new_game(seats=seats, packs=state.rules.packs, seed=state.seed, options=options)
    for move in [*game.history, None]:
        yield [{*each.hand, *each.looking} for each in timeline_of(again).state.players]
        if move:
            again.play(move)


def cards_seen(evening):
    """Each seat with the cards of its own that it was sent, and with those of the others.

    A card counts as another's from the moment at which the seat has handed it on in the draft.
    """
    rules, hands = timeline_of(evening.game).state.rules, list(hands_in(evening.game))
    names = [str(card.name) for kind in (rules.staff, rules.guests) for card in kind.values()]
    telltale = {
        id: re.compile(rf"\b{re.escape(card.name)}\b")
        for id, card in rules.staff.items()
        if sum(card.name in name for name in names) == 1
    }
    own, leaked = set(), set()
    for seat, first, last, data in evening.passages:
        positions, words = hands[max(0, first - 1) : last + 1], words_in(data)
        mine = set().union(*(held[seat] for held in positions))
        theirs = set.intersection(*(set().union(*held) for held in positions)) - mine
        sent = {id for id in mine | theirs if id in telltale and telltale[id].search(words)}
        own |= {(seat, id) for id in sent & mine}
        leaked |= {(seat, id) for id in sent & theirs}
    return own, leaked


def flags(packs):
    seats = [word for seat in SEATS for word in ("--seat", seat)]
    return *seats, "--with", ",".join(packs), "--staff", "draft", "--seed", SEED, "--port", 0


def is_in_a_turn(game):
    return timeline_of(game).state.phase != "setup" and timeline_of(game).state.stack


@pytest.mark.parametrize("length", sweep(["one round", "seven rounds"], "one round"))
async def test_three_friends_play_a_whole_game_and_are_sent_no_secret(gah_home, length):
    packs = MODULES
    if length == "one round":
        (folder := gah_home / "mods" / "short").mkdir(parents=True)
        for name, text in SHORT_EVENING.items():
            (folder / name).write_text(text, "utf-8")
        packs = [*MODULES[:2], "short"]

    async with host_process(*flags(packs)) as host:
        evening = Evening()
        await evening.seat(host, 0, 1, 2)
        await evening.play_until(lambda game: len(game.history) >= 5)

        seat, history = evening.game.seat_to_move, evening.game.history
        evening.friends[seat].drop()
        await host.notes(f"{USERS[seat].title()} is away.")
        await evening.friends[(seat + 1) % 3].sees("away")
        evening.note_passages()
        await evening.seat(host, seat)
        assert evening.game.history == history

        await evening.play_until(is_in_a_turn)
        host.process.kill()
        await host.process.wait()
        await until(lambda: all(friend.has_left for friend in evening.friends.values()))
        evening.note_passages()
        history = evening.game.history

    async with host_process(evening.path.name) as again:
        assert again.line == host.line and evening.game.history == history
        await evening.seat(again, 0, 1, 2)
        await evening.play_until(lambda game: game.is_over)
        await again.notes("The game is over.")
        for seat, friend in evening.friends.items():
            for _ in range(20):
                if "To the table" not in friend.screen:
                    await evening.press(seat, NO_KEY + ENTER)
            friend.type("q")
            words, status = await friend.is_shown_out()
            assert status == 0 and re.search("won|share", words)
        evening.note_passages()

    own, leaked = cards_seen(evening)
    assert leaked == set()
    assert all(sum(who == seat for who, _ in own) >= 4 for seat in range(3)), "the search works"
    sent = "".join(words_in(passage.data) for passage in evening.passages)
    assert [secret for secret in (str(SEED)[:9], str(gah_home), ".toml") if secret in sent] == []
    assert "\a" in sent and not (gah_home / "crashes").exists()
    assert tomllib.loads(evening.path.read_text("utf-8"))["game"]["seed"] == SEED


async def test_the_search_finds_a_hand_that_a_faulty_host_shows():
    async with host_process(*flags(MODULES), program=("-c", LEAKY_HOST)) as host:
        evening = Evening()
        await evening.seat(host, 1)
        await evening.press(1, "s")

    _, leaked = cards_seen(evening)
    assert leaked and {id for _, id in leaked} <= next(hands_in(evening.game))[0]
