"""What the effects that no printed card uses come to. It is imported when a game has one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable

from gah.bots.evaluation.prices import CONDITION_HOLDS, RIVALS_LOSS, Basket
from gah.engine.model.entries import KRONES, VP
from gah.engine.model.pieces import Effect
from gah.engine.vocabulary.effects.goods import Gain
from gah.engine.vocabulary.extras import arranging, cards, chance, course, dice
from gah.engine.vocabulary.extras.reckoned import Reckoned

A_WIN = 100.0


def parts(
    effect: Effect, basket: Callable[[Iterable[Effect]], Basket], usual: Callable[[int], int]
) -> Basket:
    """`basket` prices the effects that it holds, and `usual` says what a count tends to be."""
    match effect:
        case Reckoned():
            share = CONDITION_HOLDS if effect.only_if else 1
            return _mixed([(share, basket(effect.with_numbers(usual)))])
        case chance.Chance():
            odds = zip(effect.odds, effect.options, strict=True)
            return _mixed((n / sum(effect.odds), basket(option)) for n, option in odds)
        case chance.RollDie():
            return basket(effect.then)
        case arranging.Repeat():
            return _mixed([(effect.times, basket(effect.then))])
        case arranging.ForOne():
            return _mixed([(-RIVALS_LOSS, basket(effect.then))])
        case arranging.PayOwner():  # the giver's loss, and as much again for the owner's gain
            return _mixed([(-1 - 1 / RIVALS_LOSS, basket([Gain(goods=effect.goods)]))])
        case dice.PerformAction():
            return {"item": effect.strength * (1.0 if len(effect.actions) == 1 else 1.2)}
        case dice.TurnAnyDie():
            return {"item": effect.times * (0.5 if effect.by == 1 or effect.to else 0.8)}
        case dice.AddDie():
            return {"item": 0.8 if effect.faces else 0.2}
        case dice.RerollAll():
            return {"item": 0.3}
        case dice.RerollDie() | dice.RemoveDie():
            return {"item": 0.15 * effect.times}
        case cards.DrawGuest():
            return {"guest": 0.6}
        case cards.DiscardGuest():
            return {"guest": 0.15 * effect.times}
        case cards.CopyReward():
            return {"unknown": 1.5 * effect.times}
        case cards.CopyStaff():
            return {"item": 2.5 * effect.times}
        case cards.MoveGuest():
            return {"guest": effect.times * (1.5 if effect.to == "you" else 0.1)}
        case course.ClaimAnyway():
            return {VP: 12.0 if effect.short is None else min(12.0, 2.0 * effect.short)}
        case cards.RefreshStaff():
            return {"item": 0.7 * effect.times}
        case cards.RecallStaff():
            return {"card": effect.times}
        case cards.Vacate():
            return {"room": effect.times, "occupy": -0.4 * effect.times}
        case course.StartNextRound():
            return {KRONES: 0.5}
        case course.EndGame():
            return {VP: A_WIN if effect.win else 0}
    return {"unknown": 1.0}


def _mixed(baskets: Iterable[tuple[float, Basket]]) -> Basket:
    mix: Basket = defaultdict(float)
    for weight, basket in baskets:
        for unit, amount in basket.items():
            mix[unit] += weight * amount
    return mix
