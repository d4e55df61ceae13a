"""What the Emperor, the Politics cards and the Staff promise."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import exp

from gah.bots.evaluation.hotel_features import Features, HotelRooms, distance, expected, name_of
from gah.bots.evaluation.worth import Worth, turns_in_round
from gah.engine.model.abilities import Scoring
from gah.engine.model.entries import EMPEROR, KRONES, VP, EmperorTile, Holding
from gah.engine.model.pieces import Effect
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.vocabulary.effects.goods import Gain, Lose
from gah.engine.vocabulary.effects.lose_all import LoseAll
from gah.engine.vocabulary.effects.staff import Hire

STEPS_A_TURN = 1.2
USUAL_INCOME = 14.0
Stakes = Callable[[EmperorTile, Position, int], tuple[float, float]]


def _chance(margin: float, spread: float) -> float:
    return 1 / (1 + exp(max(-30.0, min(30.0, -margin / spread))))


def read_emperor(state: State, me: Position, turns: int, stakes_of: Stakes) -> Features:
    """The next two Emperor scorings."""
    numbers, space = me.rules.numbers, me.stock(EMPEROR)
    steps = [step.id for step in me.rules.registry.steps]
    is_scored = state.step >= steps.index("emperor-scoring")
    first_round = state.round + 1 if is_scored else state.round
    coming = [
        (scoring, me.rules.tiles[tile])
        for scoring, tile in zip(numbers.emperor_scorings, state.emperor_tiles, strict=False)
        if first_round <= scoring.round <= numbers.rounds
    ]
    features = {"emperor.steps": float(space), "emperor.track_vp": float(numbers.space_vp(space))}
    likely, counted = float(space), turns
    for name, (scoring, tile) in zip(("emperor", "emperor.later"), coming, strict=False):
        then = (numbers.rounds - scoring.round) * numbers.turns_per_round
        likely += STEPS_A_TURN * (counted - then) - scoring.drop
        spread = 0.05 + 0.75 * max(0, turns - then) ** 0.6
        safe = _chance(likely - 0.5, spread)
        bonus = _chance(likely + 0.5 - numbers.emperor_bonus_space, spread)
        gain, loss = stakes_of(tile, me, then)
        features[f"{name}.safe"], features[f"{name}.penalty_vp"] = safe, (1 - safe) * loss
        features[f"{name}.bonus"], features[f"{name}.bonus_vp"] = bonus, bonus * gain
        likely, counted = max(0.0, likely), then
        features[f"{name}.carried"] = likely
    return features


def stakes(tile: EmperorTile, me: Position, worth: Worth, turns: int) -> tuple[float, float]:
    """The VP of a tile's bonus and of its penalty, with the cards that react to them."""
    gain, loss = _now(tile.bonus, me, worth, turns), _now(tile.penalty, me, worth, turns)
    if tile.fallback_vp and not all(effect.possible(me) for effect in tile.penalty):
        loss = -tile.fallback_vp
    for holding in me.holdings():
        for trigger in holding.triggers:
            if trigger.when == "bonus":
                gain += worth.effects(trigger.then, turns)
            elif trigger.when == "penalty" and trigger.timing == "instead":
                loss = max(loss, -sum(trigger.pay.values()))
    return gain, loss


def _now(effects: Iterable[Effect], me: Position, worth: Worth, turns: int) -> float:
    """The VP of effects for this seat, where that differs from their usual worth."""
    vp = 0.0
    for effect in effects:
        if isinstance(effect, Gain | Lose) and effect.per and VP in effect.goods:
            vp += effect.amounts(me)[VP] * (1 if isinstance(effect, Gain) else -1)
        elif isinstance(effect, LoseAll):
            items = sum(effect.from_kitchen(me).values())
            items += 2 if "cafe" in effect.of else 0
            krones = me.krones if KRONES in effect.of else 0
            vp -= worth.price({"item": items, KRONES: krones}, turns)
        elif isinstance(effect, Hire):
            values = (
                worth.holding(me.rules.staff[card], me, turns)
                - me.hire_cost(card, effect.krones_off)
                for card in me.hand
            )
            vp += max([0.0, *values])
        else:
            vp += worth.effects([effect], turns)
    return vp


def read_race(state: State, me: Position, rooms: HotelRooms, card: str, turns: int) -> Features:
    """One Politics card that is still open."""
    rules, claims = me.rules, state.politics[card]
    goals, prizes = rules.politics[card].goals, (*rules.numbers.politics_vp, 0)[len(claims) :]
    if not goals:
        return {}
    away = sum([distance(goal, me, rooms) for goal in goals])
    name = f"politics.{name_of(goals[0].count)}"
    return {
        f"{name}.near": prizes[0] * exp(-away / 1.5),
        f"{name}.far": prizes[0] * exp(-away / 5),
        f"{name}.in_time": prizes[0] * _chance(turns - away, 0.3 + 0.2 * turns) if turns else 0,
        "politics.contested": (prizes[0] - prizes[1]) * exp(-away / 3) * _rivals(state, me, card),
    }


def _rivals(state: State, me: Position, card: str) -> float:
    """How near the other seats are to a claim, from 0 to 1."""
    nearest = 0.0
    for seat, player in enumerate(state.players):
        if seat != me.seat and seat not in state.politics[card]:
            reached, needed = me.rules.politics[card].progress(me.at(seat))
            nearest = max(nearest, 0.5 if player.is_opponent else (reached / max(1, needed)) ** 2)
    return nearest


def read_incomes(
    state: State, me: Position, holdings: Sequence[Holding], worth: Worth, turns: int
) -> Features:
    """The ongoing abilities of some cards in play."""
    features: Features = defaultdict(float)
    player, this_round = state.players[me.seat], turns_in_round(state, me.seat)
    spent = frozenset([name for span, name in player.tallies if span == "game" and me.tally(name)])
    for holding in holdings:
        left = turns if holding.lasts == "game" else this_round
        for name, vp in _incomes(worth, holding.kind, holding.id, left, left - this_round, spent):
            features[name] += vp
    if this_round:
        for usable in player.powers.activations:
            is_ready = usable.ability.limit == "round" and not me.tally(usable.key, "round")
            if is_ready and any(usable.holding is holding for holding in holdings):
                features["income"] += max(0.0, worth.deal(usable.ability, turns))
                features["income.ready"] += 1
    return features


@lru_cache(maxsize=4096)
def _incomes(
    worth: Worth, kind: str, id: str, turns: int, later: int, spent: frozenset[str]
) -> list[tuple[str, float]]:
    holding, incomes = worth.rules.entries(kind)[id], []
    assert isinstance(holding, Holding)
    for name, vp in worth.incomes(holding, turns, spent, later):
        # The second is the fit's correction, which says nothing of a far stronger card.
        incomes += [("income", vp), (f"income.{name}", max(-USUAL_INCOME, min(vp, USUAL_INCOME)))]
    return incomes


def read_cards(
    me: Position,
    holdings: Sequence[Holding],
    hand: Sequence[str],
    rooms: HotelRooms,
    worth: Worth,
    turns: int,
) -> Features:
    """The game-end scores of some cards in play, and some cards in hand."""
    features: Features = defaultdict(float)
    for holding in holdings:
        if final := holding.final:
            name = name_of(final.count)
            now = 0 if name == EMPEROR else final.value(me)
            features["certain"] += now
            features[f"final.{name}"] += final.vp * expected(final.count, me, rooms, turns) - now
    gains = []
    for id in hand:
        name, gain, final = _if_hired(worth, id, turns)
        if final:
            gain += final.vp * expected(final.count, me, rooms, turns)
        if gain > 0:
            gains.append(gain)
            features[name] += gain
    gains.sort(reverse=True)
    features.update(zip(("hand.best", "hand.second", "hand.third"), gains, strict=False))
    return features


@lru_cache(maxsize=4096)
def _if_hired(worth: Worth, id: str, turns: int) -> tuple[str, float, Scoring | None]:
    """A hand card's feature, what its abilities bring less its price, and its game-end score."""
    card = worth.rules.staff[id]
    name = "hand.final" if card.final else "hand.once" if card.at_once else "hand.ongoing"
    price = 0.6 * worth.price({KRONES: card.cost}, turns - 2)
    return name, worth.abilities(card, max(0, turns - 2)) - price, card.final
