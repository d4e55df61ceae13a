"""Solo opponents, whose turns are part of the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, TypeVar

from gah.engine.model.state import STAFF_DECK
from gah.text import msg

if TYPE_CHECKING:
    from gah.engine.model.hotel import Room
    from gah.engine.model.seating import Setup
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table

T = TypeVar("T")


class Opponent:
    """A seat that follows a procedure instead of choosing moves.

    It faces one player, and wins ties. It starts with nothing, gets no guest rewards,
    group bonuses or Emperor tiles, and its Staff cards only score. Whatever it is asked, it
    gives the first answer.
    """

    levels: ClassVar[tuple[str, ...]] = ()
    starts: ClassVar[bool] = False
    """Whether it is always the first start player."""
    drafts: ClassVar[bool] = False
    """Whether the player may draft Staff against it. Its random picks go under the deck."""

    def name(self, rules: Ruleset) -> str:
        """What it is called at the table."""
        return msg("Opponent")

    def added_levels(self, rules: Ruleset) -> Sequence[str]:
        """Levels that packs have added. Each pack lists its own under `seats`."""
        return ()

    def extra_staff(self, rules: Ruleset) -> int:
        """How many more Staff cards the player is dealt, and then puts back."""
        return 0

    def shares_side(self, setup: Setup) -> bool:
        """Whether it gets a day hotel of its own in a day game, and not the night side."""
        return False

    def set_up(self, table: Table) -> None:
        """Prepare its own cards. The decks are shuffled, and no hand is dealt yet."""

    def take_turn(self, table: Table) -> None:
        """Play one turn, which has to include `table.take_die` or `table.cover`."""

    @staticmethod
    def level(position: Position) -> str:
        """The level that it plays at."""
        return position.seats[position.seat].level

    @staticmethod
    def best(options: Iterable[T], score: Callable[[T], int], hand: str) -> T | None:
        """The option that scores most; among equals, the first that the hand meets."""
        return max(list(options)[:: -1 if hand == "left" else 1], key=score, default=None)

    @staticmethod
    def room_for(position: Position, guest: str) -> Room | None:
        """Where it houses a guest: lowest and leftmost, or for any colour, rightmost and lowest."""
        rooms = [room for room in position.empty_rooms() if position.suits(guest, room)]
        if position.rules.colours[position.rules.guests[guest].colour].any_room:
            rooms.sort(key=lambda room: -room.column)
        return rooms[0] if rooms else None

    @classmethod
    def take_guest(cls, table: Table, guest: str, elsewhere: bool = False) -> None:
        """Take a guest from the queue and house it, unless it goes `elsewhere`."""
        table.take_from_queue(guest, refill=False)
        table.accommodate(guest, None if elsewhere else cls.room_for(table, guest))
        table.refill_queue()

    @classmethod
    def fullest_space(cls, position: Position, hand: str) -> int:
        """The Action space that holds the most dice."""
        spaces = position.rules.actions
        return cls.best(spaces, lambda space: len(position.dice_on(space)), hand) or 0

    @staticmethod
    def appeal(position: Position, marked: str) -> int:
        """How much it wants a die; above 0 only for a marked one that brings something."""
        return position.quantity("die_appeal", 0, {"marked": marked}) if marked else 0

    @classmethod
    def most_appealing_space(cls, position: Position, hand: str) -> int | None:
        """The space of the marked die that it wants most, if any brings something."""
        spaces = {die: space for space in position.rules.actions for die in position.dice_on(space)}
        dice = [d for d in position.rules.marked_dice if d in spaces and cls.appeal(position, d)]
        die = cls.best(dice, lambda marked: cls.appeal(position, marked), hand)
        return spaces[die] if die else None

    @classmethod
    def take_die(cls, table: Table, space: int, hand: str) -> None:
        """Take the die that it wants most from a space, for no action."""
        die = cls.best(table.dice_on(space), lambda marked: cls.appeal(table, marked), hand)
        table.take_die(space, die or "")

    @staticmethod
    def deal_game_end_staff(table: Table, pile: str, amount: int) -> None:
        """Move random game-end cards from the Staff deck to a pile of its own."""
        deck = table.pile(STAFF_DECK)
        cards = [card for card in reversed(deck) if table.rules.staff[card].final][:amount]
        table.shuffle(pile, cards)
        table.set_pile(STAFF_DECK, (card for card in deck if card not in cards))
        table.shuffle(STAFF_DECK)
