"""What the drill knows of the game: a seat's state, and the ruleset's effects as lists of steps."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from gah.bots.network.cards import GROUP_PAYS, padded
from gah.bots.network.sketch import NONE, Sketch
from gah.engine.model.chance import FACES
from gah.engine.model.events import matches
from gah.engine.model.pieces import Effect
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary import counts
from gah.engine.vocabulary.effects import dice, goods, guests, lose_all, rooms, staff

STOP, GAIN, GAIN_PER_STAFF, DRAW = range(4)
LOSE_KITCHEN, LOSE_CAFE, RETURN, REMOVE_VACANT, REMOVE_OCCUPIED, DISMISS = range(4, 10)
ANY_ITEM, SPLIT, DIVIDE, PREPARE, MOVE_IN, OCCUPY, GUEST, HIRE, LOOK, EXTRA, FILL = range(10, 21)
"""The kinds of step. A step has two more numbers, and from `ANY_ITEM` on it is a choice."""
MOST_STEPS, MOST_PENDING = 5, 14
FIRST_ITEM = 3
"""A row of goods is VP, krones and Emperor steps, and then the items."""
Program = list[list[int]]


@dataclass(slots=True)
class Hotelier(Sketch):
    """A sketch, with all else that the seat's turn can change."""

    vp: float = 0.0
    queue: list[int] = field(default_factory=lambda: [NONE] * 5)
    guests_drawn: int = 0
    new_guests: int = 0
    """Those at the head of the queue who came for guests that it took in this turn."""
    staff_drawn: int = 0
    has_bought: int = 0
    has_checked_in: int = 0
    """Since it bought, or since the turn began."""
    pending: int = 0
    steps_to_do: list[list[int]] = field(
        default_factory=lambda: [[0] * 3 for _ in range(MOST_PENDING)]
    )
    """The first `pending` are choices, of which the last comes next."""
    gained: list[int] = field(default_factory=lambda: [0] * 4)
    """The items that may go straight onto guests."""


@dataclass(slots=True)
class Rules:
    """Cards and tiles are numbered in the ruleset's order, and sets of Staff are masks."""

    goods: list[list[int]]
    orders: list[list[int]]
    guest_vp: list[int]
    rewards: list[Program]
    bonuses: list[Program]
    penalties: list[Program]
    fallback_vp: list[int]
    hire_costs: list[int]
    at_once: list[Program]
    abilities: list[Program]
    """What each Staff card's trigger or activation does."""
    once_a_round: int
    on_guest: list[int]
    on_die: list[int]
    instead_of_die: list[int]
    on_occupy: int
    on_bonus: int
    pardons: int
    strengths: list[list[int]]
    """What each Staff card adds to each die."""
    free_rooms: list[int]
    """By space."""
    free_guests: int
    free_serves: int
    free_copies: int
    printed_vp: list[int]
    group_of: list[int]
    group_bonus: list[int]
    """These three go by space."""
    queue_costs: list[int]
    politics_vp: list[int]
    emperor_vp: list[int]
    drops: list[int]
    """The last scoring's first."""
    scoring_turns: list[int]
    """The turns that are left at each."""
    guest_deck: list[int]
    staff_deck: list[int]
    """These two are shuffled for each game, and begin again when they run out."""
    tiles: list[int]
    """This game's, which the network is not always told."""


def rules_of(rules: Ruleset, hotel: str) -> Rules:
    """The base game on one Hotel board. An effect that the drill cannot play is a `ValueError`."""
    layout, numbers, writer = rules.layouts[hotel], rules.numbers, _Writer(rules, hotel)
    cards, tiles, people = [*rules.staff.values()], rules.tiles.values(), rules.guests.values()
    faces = [{"die": face} for face in FACES]
    scorings = numbers.emperor_scorings[::-1]

    def waiting(event: str, facts: Mapping[str, int | str], timing: str = "either") -> int:
        return _mask(
            any((t.when, t.timing) == (event, timing) and matches(t.where, facts) for t in triggers)
            for triggers in (card.triggers for card in cards)
        )

    def waiving(cost: str, facts: Mapping[str, int | str]) -> int:
        return _mask(
            any(m.of == cost and m.set == 0 and matches(m.where, facts) for m in card.modifiers)
            for card in cards
        )

    return Rules(
        orders=[[guest.order.get(item, 0) for item in rules.items] for guest in people],
        guest_vp=[guest.vp for guest in people],
        rewards=[writer.program(guest.reward) for guest in people],
        bonuses=[writer.program(tile.bonus) for tile in tiles],
        penalties=[writer.program(tile.penalty) for tile in tiles],
        fallback_vp=[tile.fallback_vp or 0 for tile in tiles],
        hire_costs=[card.cost for card in cards],
        at_once=[writer.program(card.at_once) for card in cards],
        abilities=[
            writer.program(step for one in (*card.triggers, *card.activations) for step in one.then)
            for card in cards
        ],
        goods=writer.goods,
        once_a_round=_mask(bool(card.activations) for card in cards),
        on_guest=[waiting("accommodate", guest.facts) for guest in people],
        on_die=[waiting("die", face) for face in faces],
        instead_of_die=[waiting("die", face, "instead") for face in faces],
        on_occupy=waiting("occupy", {}),
        on_bonus=waiting("bonus", {}),
        pardons=waiting("penalty", {}, "instead"),
        strengths=padded(
            [
                sum(m.add for m in card.modifiers if m.of == "strength" and matches(m.where, face))
                for card in cards
            ]
            for face in faces
        ),
        free_rooms=[waiving("room_cost", {"colour": room.colour}) for room in layout.rooms],
        free_guests=waiving("guest_cost", {}),
        free_serves=waiving("serve_cost", {}),
        free_copies=waiving("action_fee", faces[-1]),
        printed_vp=[room.vp for room in layout.rooms],
        group_of=[layout.groups[room.group] for room in layout.rooms],
        group_bonus=[
            rules.colours[room.colour].bonus(layout.groups[room.group].bit_count())
            for room in layout.rooms
        ],
        queue_costs=list(numbers.queue_costs),
        politics_vp=[*numbers.politics_vp, 0],
        emperor_vp=list(numbers.emperor_vp),
        drops=[scoring.drop for scoring in scorings],
        scoring_turns=[(numbers.rounds - s.round) * numbers.turns_per_round for s in scorings],
        guest_deck=list(range(len(people))),
        staff_deck=list(range(len(cards))),
        tiles=[0] * len(scorings),
    )


def _mask(members: Iterable[bool]) -> int:
    return sum(1 << number for number, is_member in enumerate(members) if is_member)


class _Writer:
    def __init__(self, rules: Ruleset, hotel: str) -> None:
        self._rules, self._floors = rules, rules.layouts[hotel].floors
        self.goods: list[list[int]] = []

    def program(self, effects: Iterable[Effect]) -> Program:
        """The last step comes first, as choices are stacked."""
        steps = [step for effect in effects for step in self._steps(effect)][::-1]
        return steps + [[STOP, 0, 0]] * (MOST_STEPS - len(steps))

    def _steps(self, effect: Effect) -> Program:
        match effect:
            case goods.Gain() | goods.Lose():
                sign = 1 if isinstance(effect, goods.Gain) else -1
                names = (*GROUP_PAYS, *self._rules.items)
                self.goods.append([sign * effect.goods.get(name, 0) for name in names])
                kind = GAIN_PER_STAFF if isinstance(effect.per, counts.StaffCards) else GAIN
                return [[kind, len(self.goods) - 1, 0]]
            case goods.GainAny():
                return [[ANY_ITEM, 0, 0]] * effect.amount
            case rooms.PrepareRoom():
                spaces = sum(self._floors[: effect.max_floor])
                kind = MOVE_IN if effect.occupy else PREPARE
                return [[kind, min(effect.krones_off, 99), spaces]] * effect.times
            case rooms.Occupy():
                return [[OCCUPY, 0, 0]] * effect.times
            case guests.TakeGuest():
                return [[GUEST, 0, 0]] * effect.times
            case guests.FillOrder():
                return [[FILL, 0, 0]] * effect.times
            case staff.DrawStaff():
                return [[DRAW, effect.amount, 0]]
            case staff.LookAndHire():
                return [[LOOK, min(effect.krones_off, 99), effect.cards]]
            case staff.Hire():
                return [[HIRE, min(effect.krones_off, 99), 0]] * effect.times
            case dice.ExtraAction():
                return [[EXTRA, 0, 0]]
            case lose_all.LoseAll():
                return [[LOSE_CAFE if "cafe" in effect.of else LOSE_KITCHEN, 0, 0]]
            case staff.ReturnStaff():
                return [[RETURN, effect.amount, 0]]
            case rooms.RemoveRoom():
                kind = REMOVE_VACANT if effect.state == "vacant" else REMOVE_OCCUPIED
                return [[kind, effect.times, 0]]
            case staff.DismissStaff():
                return [[DISMISS, 1, 0]]
        raise ValueError(f"The drill cannot play {effect}.")
