"""What the café and the kitchen promise, and how well the dice and the queue suit them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gah.bots.evaluation.hotel_features import Features, HotelSurvey
from gah.bots.evaluation.worth import Worth
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.effects.goods import SplitItems
from gah.engine.vocabulary.effects.rooms import PrepareRoom

ROOMS = "rooms"
USUAL_ROOM_VP = 2.5
Needs = tuple[tuple[str, int], ...]
"""The strength that it takes of each action: a split's tag, or `ROOMS`."""


class CafeSurvey(NamedTuple):
    """A café's features, and what is left over once its guests are provided for."""

    features: Features
    ready: tuple[float, ...]
    """The VP of each guest who could be served and checked in at once."""
    waiting: tuple[tuple[Needs, float], ...]
    """What each other guest needs, and its VP."""
    spare_items: tuple[tuple[str, int], ...]
    spare_colours: frozenset[str]


def needs_of(missing: Mapping[str, int], rules: Ruleset) -> Needs:
    """A later item of a split only comes with as many of each earlier one."""
    needs = []
    for tag, split in rules.splits.items():
        strength = most = 0
        for item in reversed(split):
            most = max(most, missing.get(item, 0))
            strength += most
        if strength:
            needs.append((tag, strength))
    return tuple(needs)


def read_cafe(
    me: Position, hotel: HotelSurvey, worth: Worth, turns: int, can_serve: bool
) -> CafeSurvey:
    """Share out the kitchen and the vacant rooms, nearest order first, and see what is missing."""
    rules, kitchen, vacancies = me.rules, me.kitchen, list(hotel.vacancies)
    features: Features = defaultdict(float)
    all_missing: dict[str, int] = {}
    ready, waiting, to_serve = [], [], 0
    for id, lacking in sorted(me.cafe.items(), key=lambda entry: _shortfall(entry[1], kitchen)):
        missing, served = {}, 0
        for item, amount in lacking.items():
            taken = min(amount, kitchen.get(item, 0))
            if taken:
                kitchen[item] -= taken
                served += taken
            if amount > taken:
                missing[item] = amount - taken
                all_missing[item] = all_missing.get(item, 0) + amount - taken
        to_serve += served
        needs = needs_of(missing, rules) if missing else ()
        colour = rules.guests[id].colour
        if (room_vp := _take_room(vacancies, colour, rules)) is None:
            room_vp, needs = USUAL_ROOM_VP, (*needs, (ROOMS, 1))
            price = 0 if rules.colours[colour].any_room else hotel.cheapest.get(colour, 5)
            features["cafe.roomless"] += 1
            features["cafe.room_price"] += price
        vp = worth.guest(id, turns) + room_vp
        if (not needs and (can_serve or not served)) or (missing and me.is_complete(id)):
            ready.append(vp)
        else:
            waiting.append((needs, vp))
        count, gross = _BY_ACTIONS[min(len(needs), 3)]
        features[count] += 1
        features[gross] += vp
        features["cafe.hard_vp"] += vp * sum([max(0, n - 2) for _, n in needs]) / 4
        for unit, size in worth.rewards[id].items():
            features["reward." + unit] += size * 0.8 ** len(needs)
    if me.cafe:
        strengths = [strength for _, strength in needs_of(all_missing, rules)]
        actions = sum([(n + 2) // 3 for n in strengths])
        if "cafe.roomless" in features:
            actions += 1
        features["cafe.missing"] = sum(all_missing.values())
        features["cafe.strength"] = sum(strengths)
        features["cafe.actions"] = actions
        features["cafe.overload"] = max(0, actions + 1 - turns) if actions else 0
        features["cafe.to_serve"] = to_serve
        features["cafe.serves"] = -(-to_serve // rules.numbers.serve_size)
        features["cafe.two_guests"] = 1 if len(me.cafe) > 1 else 0
        features["cafe.full"] = 0 if me.free_tables else 1
    spare = tuple([(item, amount) for item, amount in kitchen.items() if amount])
    for item, amount in spare:
        first, second, rest = _BY_PLACE[min([3, *rules.items[item].split.values()])]
        features[first] += 1
        features[second] += min(1, amount - 1)
        features[rest] += max(0, amount - 2)
    colours = frozenset([colour for colour, _ in vacancies])
    features["spare.colours"] = len(colours)
    return CafeSurvey(features, tuple(ready), tuple(waiting), spare, colours)


_BY_ACTIONS = [(f"cafe.{n}_away", f"cafe.{n}_away_vp") for n in range(4)]
_BY_PLACE = {
    place: tuple(f"spare.place_{place}.{nth}" for nth in ("first", "second", "more"))
    for place in (1, 2, 3)
}


def _shortfall(lacking: Mapping[str, int], kitchen: Mapping[str, int]) -> int:
    return sum([max(0, amount - kitchen.get(item, 0)) for item, amount in lacking.items()])


def _take_room(vacancies: list[tuple[str, float]], colour: str, rules: Ruleset) -> float | None:
    for index, (room_colour, vp) in enumerate(vacancies):
        if room_colour == colour or rules.colours[colour].any_room:
            del vacancies[index]
            return vp
    return None


def read_dice(rules: Ruleset, dice: Sequence[int], cafe: CafeSurvey, share: float) -> Features:
    """The dice that the next turn chooses from. `share` is how likely they are to stay."""
    on = {space: dice.count(space) for space in rules.actions}
    copied = max((on[space] for space in on if space not in rules.copyable), default=0)
    features = {"dice": share, "dice.most": share * max(on.values()), "dice.copy": share * copied}
    strengths = {}
    for space in rules.copyable:
        effect, strength = rules.actions[space].effect, max(on[space], copied)
        features[f"dice.space_{space}"] = share * strength
        if isinstance(effect, SplitItems | PrepareRoom):
            strengths[effect.of if isinstance(effect, SplitItems) else ROOMS] = strength
    within_reach: dict[str, float] = defaultdict(float)
    for needs, vp in cafe.waiting:
        if len(needs) == 1 and (strength := strengths.get(needs[0][0], 0)):
            short = needs[0][1] - strength
            within_reach[needs[0][0]] += (vp + 5) * (1.0 if short < 1 else 0.8 if short == 1 else 0)
    features["dice.complete_vp"] = share * max(within_reach.values(), default=0)
    return features


def read_queue(
    worth: Worth, guests: Iterable[tuple[str, int]], cafe: CafeSurvey, turns: int, share: float
) -> Features:
    """The best guests for the next turn to take, given with their prices."""
    rules, spare, best = worth.rules, dict(cafe.spare_items), [0.0, 0.0, 0.0]
    for id, cost in guests:
        guest = rules.guests[id]
        missing = {i: n - spare.get(i, 0) for i, n in guest.order.items() if n > spare.get(i, 0)}
        needs = needs_of(missing, rules)
        any_room = cafe.spare_colours and rules.colours[guest.colour].any_room
        has_room = any_room or guest.colour in cafe.spare_colours
        away = len(needs) if has_room else len(needs) + 1
        vp = worth.guest(id, turns) + 5 - 1.3 * (cost + guest.size) - sum([n for _, n in needs]) / 2
        best[min(away, 2)] = max(best[min(away, 2)], vp)
    return {f"queue.{away}_away": share * vp for away, vp in enumerate(best)}
