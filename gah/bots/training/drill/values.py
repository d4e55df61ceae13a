"""What a position of the drill is worth, by the network that is being trained."""

from __future__ import annotations

from dataclasses import dataclass, field

from gah.bots.network.inputs import SIZE, Inputs, read_all
from gah.bots.network.sketch import ITEM_KINDS, NONE, TABLES, Cards, rooms_vp, staff_vp
from gah.bots.training.drill.rules import DIVIDE, FILL, HIRE, OCCUPY, SPLIT, Hotelier, Rules
from gah.bots.training.drill.sums import add_rows

FIRST_UNITS, SECOND_UNITS = 256, 32
READY_VP = 2.0
"""What a ready guest promises beyond the network's word, and a check-in is preferred by."""
WAITING_GUEST_VP = 5
ROUNDING = 1e-5


@dataclass(slots=True)
class Drill:
    """All that a game of the drill works with."""

    first: list[list[float]]
    second: list[list[float]]
    second_bias: list[list[float]]
    outward: list[list[float]]
    bias: list[float]
    """These five are the network's. They come first, where their rows are aligned."""
    cards: Cards
    rules: Rules
    promises: list[float]
    """Of each opening."""
    outcomes: list[float]
    """The best of each action in this turn."""
    whim: float
    """The VP by which a die may look better or worse than it is, so that others are tried too."""
    best: float = 0.0
    chosen: float = 0.0
    """The best value of the turn so far, and that of the chosen turn with its whim."""
    lesson: int = 0
    lesson_value: float = 0.0
    """One of the openings that were tried, and what it came to."""
    luck: float = 0.0
    """The VP that the game's dice and guests have promised so far, beyond the usual."""
    inputs: Inputs = field(default_factory=Inputs)
    weighed: Inputs = field(default_factory=Inputs)
    """The inputs that `first_sums` is of."""
    changes: Inputs = field(default_factory=Inputs)
    differences: list[float] = field(default_factory=lambda: [0.0] * SIZE)
    first_sums: list[float] = field(default_factory=lambda: [0.0] * FIRST_UNITS)
    second_sums: list[float] = field(default_factory=lambda: [0.0] * SECOND_UNITS)


def certain_vp(cards: Cards, me: Hotelier) -> float:
    """What a seat has scored, or is sure to. After its last turn, that is nearly all."""
    is_over = not me.scorings
    vp = me.vp + rooms_vp(cards, me) + staff_vp(cards, me, is_over)
    if not me.turns:
        vp += me.krones
        for item in range(ITEM_KINDS):
            vp += me.kitchen[item]
        for table in range(TABLES):
            vp -= WAITING_GUEST_VP * (me.guests[table] != NONE)
    return vp


def value(drill: Drill, me: Hotelier) -> float:
    """The expected score."""
    drill.inputs.ready = 0
    if not me.scorings:
        return certain_vp(drill.cards, me)
    read_all(drill.cards, me, drill.inputs)
    _weigh_inputs(drill)
    return certain_vp(drill.cards, me) + _total(drill, me.turns)


def forget_sums(drill: Drill) -> None:
    """Start afresh, as the network may be another, and rounding adds up."""
    drill.weighed.used = 0
    for unit in range(FIRST_UNITS):
        drill.first_sums[unit] = 0.0


def _weigh_inputs(drill: Drill) -> None:
    """Most are as in the position before, so only the differences are added to the sums."""
    now, before, changes, differences = (
        drill.inputs,
        drill.weighed,
        drill.changes,
        drill.differences,
    )
    for index in range(before.used):
        differences[before.numbers[index]] -= before.amounts[index]
    for index in range(now.used):
        differences[now.numbers[index]] += now.amounts[index]
    changed = _collect(differences, now, changes, _collect(differences, before, changes, 0))
    add_rows(drill.first_sums, drill.first, changes.numbers, changes.amounts, changed)
    for index in range(now.used):
        before.numbers[index], before.amounts[index] = now.numbers[index], now.amounts[index]
    before.used = now.used


def _collect(differences: list[float], inputs: Inputs, changes: Inputs, changed: int) -> int:
    """Move the differences in these inputs to the end of the changes, and return their number."""
    for index in range(inputs.used):
        number = inputs.numbers[index]
        changes.numbers[changed], changes.amounts[changed] = number, differences[number]
        changed += abs(differences[number]) > ROUNDING
        differences[number] = 0.0
    return changed


def _total(drill: Drill, stage: int) -> float:
    """`Network.total`. The first layer's units that fire take the place of the inputs."""
    inputs, first, second = drill.inputs, drill.first_sums, drill.second_sums
    outward, firing = drill.outward[stage], 0
    for unit in range(FIRST_UNITS):
        inputs.numbers[firing], inputs.amounts[firing] = unit, first[unit] * first[unit]
        firing += first[unit] > 0
    for unit in range(SECOND_UNITS):
        second[unit] = drill.second_bias[stage][unit]
    add_rows(second, drill.second, inputs.numbers, inputs.amounts, firing)
    vp = drill.bias[stage]
    for index in range(firing):
        vp += inputs.amounts[index] * outward[inputs.numbers[index]]
    for unit in range(SECOND_UNITS):
        vp += max(second[unit], 0.0) * outward[FIRST_UNITS + unit]
    return vp


def promise(drill: Drill, me: Hotelier) -> float:
    """The value, if the ready guests and the pending choices work out."""
    vp = value(drill, me) + drill.inputs.ready * (READY_VP if me.turns else 12.0)
    vacant = (me.tiles & ~me.occupied).bit_count()
    for step in me.steps_to_do[: me.pending]:
        if step[0] == OCCUPY and vacant:
            vp, vacant = vp + 5.0, vacant - 1
        elif step[0] == SPLIT or step[0] == DIVIDE:
            vp += 2.0 * step[2]
        elif step[0] == HIRE and me.hand:
            vp += 1.5 * min(step[1], 4)
        elif step[0] == FILL:
            most = 0
            for lacks in me.lacks:
                most = max(most, lacks[0] + lacks[1] + lacks[2] + lacks[3])
            vp += 2.5 * most
    return vp
