"""The skeleton key: a turn without a die, which makes its holder the next start player."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from gah.plugin import (
    KRONES,
    Amount,
    Choice,
    Count,
    Deed,
    Effect,
    Entry,
    Move,
    Position,
    Range,
    Ruleset,
    Source,
    Table,
    Topic,
    listed,
    move,
    msg,
    term,
)

NOTES = "start-player"
BOOST = "boost"
NOBODY = -1
ACTIONS_LINE = term("score line", "Actions").named("actions")
KEY_TAKEN = Topic(
    "key",
    {
        "you": msg("you take the skeleton key"),
        "others": msg("another player takes the skeleton key"),
        "anyone": msg("any player takes the skeleton key"),
    },
    story=msg("{who} took the key"),
)
KEY_DEED = Topic("key", msg("take the skeleton key"))


@dataclass(frozen=True, kw_only=True)
class Key(Entry):
    """The skeleton key, with the numbers of its module."""

    kind = "key"
    actions: tuple[Annotated[int, Range(1, 6)], ...]
    """The Action spaces whose actions it offers."""
    strength: Annotated[int, Range(1, 9)]
    """The strength of its action, before any boost."""
    starting_krones: tuple[Amount, Amount, Amount, Amount]
    """For each seat, clockwise from the start player."""

    def describe(self, rules: Ruleset) -> list[str]:
        actions, krones = (
            listed(map(str, self.actions), "or"),
            listed(map(str, self.starting_krones)),
        )
        return [
            msg("One player a round may take it instead of a die"),
            msg(
                "It gives action {actions} at strength {strength}, which may be boosted",
                actions=actions,
                strength=self.strength,
            ),
            msg("Its holder starts the next round (a reconstructed rule)"),
            msg(
                "The seats start with {amounts} {krones}",
                amounts=krones,
                krones=rules.resource(KRONES).many,
            ),
        ]

    def faults(self, rules: Ruleset) -> Iterator[tuple[str, str]]:
        if not self.actions or not set(self.actions) <= set(rules.copyable):
            actions = ", ".join(map(str, rules.copyable))
            yield "actions", msg("needs one or more of: {actions}", actions=actions)


def key_of(rules: Ruleset) -> Key:
    """The key in play: a mod's, if one adds its own."""
    return list(rules.all(Key).values())[-1]


def holder(position: Position) -> int:
    """The seat that took the key this round, or `NOBODY`."""
    return int(position.notes(NOTES).get("holder", NOBODY))


def key_move(action: int, *, boost: bool = False) -> Move:
    """`key 3`, or `key 3 boost`."""
    return move("key", action, BOOST) if boost else move("key", action)


@dataclass(frozen=True)
class TakeKey(Choice):
    """Take the key in place of the turn's die."""

    def describe(self, rules: Ruleset) -> str:
        return msg("take the skeleton key instead of a die, and start the next round")

    def brief(self, rules: Ruleset) -> str:
        return msg("take the key")

    def moves(self, position: Position) -> Sequence[Move]:
        if holder(position) != NOBODY:
            return ()
        boosts = (False, True) if position.boost_cost <= position.krones else (False,)
        return [
            key_move(a, boost=boost) for a in key_of(position.rules).actions for boost in boosts
        ]

    def play(self, table: Table, move: Move) -> None:
        key = key_of(table.rules)
        if BOOST in move.args:
            table.pay_krones(table.boost_cost)
        table.note(NOTES, "holder", table.seat)
        table.emit(KEY_TAKEN.name)
        table.cover()
        table.offer(_action(key, move), source=Source(ACTIONS_LINE, key.name, key.id))

    def label(self, position: Position, move: Move) -> str:
        action = _action(key_of(position.rules), move)
        if BOOST in move.args:
            label = msg("Take the key: {action} at strength {strength}, boosted")
        else:
            label = msg("Take the key: {action} at strength {strength}")
        return label.fill(
            action=position.rules.actions[action.space].name, strength=action.strength
        )

    def deeds(self, position: Position, move: Move) -> Iterable[Deed]:
        action = _action(key_of(position.rules), move)
        facts = {"action": action.space, "strength": action.strength}
        yield KEY_DEED.name, {}
        yield "action", facts
        if BOOST in move.args:
            yield "boost", facts

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "key":
            return None
        if (seat := holder(position)) != NOBODY:
            name = position.seats[seat].name
            return msg("the key went to {player} this round", player=name).named("key-taken")
        actions = key_of(position.rules).actions
        if move in [key_move(action, boost=True) for action in actions]:
            return position.too_dear(position.boost_cost)
        return msg(
            "name action {actions}, as in '{move}'",
            actions=listed(map(str, actions), "or"),
            move=str(key_move(actions[0])),
        ).named("spelling")


@dataclass(frozen=True)
class _KeyAction(Effect):
    """Waits its turn, so that whatever comes before the action of a die comes before this too."""

    space: int
    strength: int

    def resolve(self, table: Table) -> None:
        table.perform_action(self.space, self.strength)


def _action(key: Key, move: Move) -> _KeyAction:
    strength = key.strength + 1 if BOOST in move.args else key.strength
    return _KeyAction(int(move.args[0]), strength)


@dataclass(frozen=True)
class GrabKey(Effect):
    """Take the key, even from another player, without its action and without spending a turn."""

    def describe(self, rules: Ruleset) -> str:
        return msg("take the skeleton key, without its action")

    def possible(self, position: Position) -> bool:
        return holder(position) != position.seat

    def resolve(self, table: Table) -> None:
        if self.possible(table):
            table.note(NOTES, "holder", table.seat)
            table.emit(KEY_TAKEN.name)


@dataclass(frozen=True)
class HoldsKey(Count):
    """1 if you hold the key this round, and else 0."""

    def describe(self, rules: Ruleset, plural: bool) -> str:
        return msg("skeleton keys") if plural else msg("skeleton key")

    def value(self, position: Position) -> int:
        return int(holder(position) == position.seat)
