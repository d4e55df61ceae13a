"""A position as plain data. Private, from plugins too.

Whatever is nested is replaced rather than changed, so a copy is a few shallow ones.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, cast

from gah.engine.model.entries import Holding
from gah.engine.model.events import NO_SOURCE, Event, Source
from gah.engine.model.powers import NO_POWERS, Powers

if TYPE_CHECKING:
    from gah.engine.model.moves import Move
    from gah.engine.model.pieces import Choice, Effect
    from gah.engine.model.seating import Setup
    from gah.engine.runtime.ruleset import Ruleset

GUEST_DECK = "guests"
GUEST_DISCARDS = "guest-discards"
STAFF_DECK = "staff"
STAFF_DISMISSED = "staff-dismissed"
SPARE_POLITICS = "politics"
SPARE_TILES = "emperor"

MAX_STOCK = 10**18
"""Where a mod's snowball stops, either side of 0. Any change of a stock then fits in a save."""

DICE_ADDED, STARTS_NEXT, NAMED_WINNER = "gah.dice-added", "gah.starts-next", "gah.named-winner"
"""Tallies that the engine keeps for rare effects, so that a save needs no further field."""

NOBODY = -1
UNCOVERED = 0
NO_DIE = -1
"""What covers a Turn Order number that was spent without a die."""


@dataclass(slots=True)
class Task:
    """An effect that is waiting to resolve."""

    effect: Effect
    seat: int
    source: Source

    @property
    def choice(self) -> Choice:
        """The effect, which is known to be one that asks."""
        return cast("Choice", self.effect)


@dataclass(slots=True)
class Offer:
    """The moves that one task allows now."""

    choice: Choice
    task: Task
    moves: Sequence[Move]


@dataclass(slots=True)
class Player:
    """What one seat has."""

    is_opponent: bool
    hotel: str
    stock: dict[str, int]
    """Tracks and kitchen items."""
    cafe: dict[str, Mapping[str, int]] = field(default_factory=dict)
    """Each guest, with the items that its order still lacks."""
    tiles: int = 0
    occupied: int = 0
    paid_groups: int = 0
    hand: tuple[str, ...] = ()
    looking: tuple[str, ...] = ()
    """Staff cards that only this seat sees: a draft packet, or the top of the deck."""
    staff: tuple[str, ...] = ()
    held: tuple[tuple[str, str], ...] = ()
    """Other holdings, by kind and id."""
    accommodated: tuple[tuple[str, int], ...] = ()
    """Each guest, with the round."""
    ledger: tuple[tuple[int, str, str, int], ...] = ()
    """Every change of VP: round, line, name, amount. Final scoring is one round past the last."""
    tallies: dict[tuple[str, str], int] = field(default_factory=dict)
    """By span and name."""
    powers: Powers = NO_POWERS

    def copy(self) -> Player:
        """An independent copy."""
        return Player(
            self.is_opponent,
            self.hotel,
            self.stock.copy(),
            self.cafe.copy(),
            self.tiles,
            self.occupied,
            self.paid_groups,
            self.hand,
            self.looking,
            self.staff,
            self.held,
            self.accommodated,
            self.ledger,
            self.tallies.copy(),
            self.powers,
        )


@dataclass(slots=True)
class Turn:
    """The turn under way."""

    seat: int = NOBODY
    begun: bool = False
    guests_bought: int = 0
    die_taken: bool = False


@dataclass(slots=True)
class State:
    """A whole game at one moment."""

    rules: Ruleset
    setup: Setup
    seed: int
    players: list[Player]
    streams: dict[str, int] = field(default_factory=dict)
    """How often each random stream has been used."""
    piles: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Top card first."""
    notes: dict[str, dict[str, Any]] = field(default_factory=dict)
    round: int = 1
    step: int = 0
    """The index of the step that is running."""
    step_is_done: bool = False
    start: int = 0
    queue: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    """The face of each die, marked ones first; 0 once it has left the Action board."""
    order: tuple[int, ...] = ()
    """The seat that holds each Turn Order number."""
    covered: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    politics: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The seats that have claimed each card, earliest first."""
    emperor_tiles: tuple[str, ...] = ()
    turn: Turn = field(default_factory=Turn)
    winners: tuple[int, ...] = ()

    # Pending work, which is never saved.
    stack: list[tuple[Task, ...]] = field(default_factory=list)
    """Frames of tasks. The top frame resolves first, in any order within it."""
    by_source: dict[tuple[Source, int, str], int] = field(default_factory=dict)
    """What each pending source has given and set off so far."""
    named_winners: tuple[int, ...] = ()
    """They become `winners`, which ends the game, once the last step is done."""

    moves_in_step: int = 0
    """Since the turn or other step began. A save's history brings it back."""

    # The open question.
    to_move: int = NOBODY
    legal: Sequence[Move] = ()
    offers: Sequence[Offer] = ()

    # Scratch space for the move being played.
    source: Source = NO_SOURCE
    first: list[Task] = field(default_factory=list)
    now: list[Task] = field(default_factory=list)
    later: list[tuple[Task, ...]] = field(default_factory=list)
    log: list[Event] = field(default_factory=list)

    @classmethod
    def new(cls, rules: Ruleset, setup: Setup, seed: int) -> State:
        """The state before the first step of setup."""
        hotel = next(id for id, hotel in rules.hotels.items() if hotel.side == "night")
        stock = dict.fromkeys([*rules.tracks, *rules.items], 0)
        return cls(
            rules,
            setup,
            seed,
            [Player(seat.is_opponent, hotel, stock.copy()) for seat in setup.seats],
            piles=dict.fromkeys(rules.registry.piles, ()),
            notes={name: {} for name in rules.registry.note_versions},
        )

    def copy(self) -> State:
        """An independent copy, with an empty log."""
        turn = self.turn
        return State(
            self.rules,
            self.setup,
            self.seed,
            list(map(Player.copy, self.players)),
            self.streams.copy(),
            self.piles.copy(),
            {name: notes.copy() for name, notes in self.notes.items()} if self.notes else {},
            self.round,
            self.step,
            self.step_is_done,
            self.start,
            self.queue,
            self.dice,
            self.order,
            self.covered,
            self.waiting,
            self.politics.copy(),
            self.emperor_tiles,
            Turn(turn.seat, turn.begun, turn.guests_bought, turn.die_taken),
            self.winners,
            self.stack.copy(),
            self.by_source.copy(),
            self.named_winners,
            self.moves_in_step,
            self.to_move,
            self.legal,
            self.offers,
        )

    def next_key(self, stream: str) -> str:
        """Use a random stream once, and return the key of that use."""
        uses = self.streams[stream] = self.streams.get(stream, 0) + 1
        return f"{self.seed}/{stream}/{uses}"

    @property
    def phase(self) -> str:
        """`setup`, `round` or `final`."""
        return self.rules.registry.steps[self.step].phase

    def clear_tallies(self, span: str) -> None:
        """Start every seat's tallies of a turn or a round again."""
        for player in self.players:
            if player.tallies:
                player.tallies = {key: n for key, n in player.tallies.items() if key[0] != span}

    def drop_pending_work(self) -> None:
        """Forget every waiting effect. Staff cards that were being looked at go under the deck."""
        self.stack, self.first, self.now, self.later = [], [], [], []
        for player in self.players:
            self.piles[STAFF_DECK] += player.looking
            player.looking = ()

    def holdings(self, seat: int) -> list[Holding]:
        """A seat's Staff in play and its other holdings."""
        player, rules = self.players[seat], self.rules
        held = (rules.entries(kind)[id] for kind, id in player.held)
        staff: list[Holding] = [rules.staff[id] for id in player.staff]
        return staff + [entry for entry in held if isinstance(entry, Holding)]

    def in_force(self, seat: int) -> list[Holding]:
        """The same, and the guests in its café. Those that an opponent has reserved do nothing."""
        player, guests = self.players[seat], self.rules.guests
        holdings = self.holdings(seat)
        for id in () if player.is_opponent else player.cafe:
            if guests[id]._abilities or guests[id].final:
                holdings.append(guests[id])
        return holdings

    def index_powers(self) -> None:
        """Rebuild every seat's powers. An opponent's Staff cards do nothing but score."""
        holdings = [
            (seat, holding)
            for seat, player in enumerate(self.players)
            for holding in self.in_force(seat)
            if not (player.is_opponent and holding.kind == "staff")
        ]
        for seat, player in enumerate(self.players):
            player.powers = Powers(seat, holdings)
