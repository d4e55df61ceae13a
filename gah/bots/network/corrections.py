"""What Master has learned in games with modules, which its network has never played."""

from __future__ import annotations

import json
from collections.abc import Hashable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from gah.bots.evaluation.weights import Linear, Weights, fitted
from gah.bots.network.cards import fingerprint
from gah.bots.network.sketch import ITEM_KINDS
from gah.bots.network.unlearned import Card
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset

HOARDS = (1, 2, 3, 5, 8)
"""An item's worth may change at each of these amounts."""


@cache
def learned() -> Linear:
    """The VP that each feature adds to what the network and Strong's weights say together."""
    text = (files("gah.bots.network") / "corrections.json").read_text("utf-8")
    return Linear(json.loads(text))


@lru_cache(maxsize=1024)
def strangers(rules: Ruleset, staff: tuple[str, ...], held: tuple[Card, ...]) -> frozenset[Card]:
    """Those of some Staff and other holdings that no correction knows, such as a mod's."""
    cards = (*(("staff", id) for id in staff), *held)
    return frozenset(card for card in cards if f"card.{_name(rules, *card)}" not in learned().rows)


class Corrected(NamedTuple):
    """Strong's weights with their corrections, which count in full whatever the weights' share."""

    corrections: Weights
    share: float

    def weigh(self, features: Mapping[str, float], stage: int) -> float:
        uncertain = {name: amount for name, amount in features.items() if name != "certain"}
        correction = self.corrections.weigh(uncertain, stage)
        return fitted().weigh(features, stage) + correction / self.share


class Corrections:
    """Those that go by features which Strong lacks, such as each card's own."""

    def __init__(self, root: State, seat: int, weights: Weights) -> None:
        rules = root.rules
        self._seat, self._weigh = seat, weights.weigh
        self._outlooks = [f"outlook.{each.__module__}" for each in rules.registry.outlooks]
        self._items = list(rules.items)[ITEM_KINDS:]
        self._known: dict[Hashable, float] = {}

    def vp(
        self, state: State, turns: int, network: float, priced: float, outlooks: Sequence[float]
    ) -> float:
        """Given the network's word, Strong's price of the cards it lacks, and each outlook."""
        player = state.players[self._seat]
        stock = tuple(map(player.stock.__getitem__, self._items))
        key = (turns, player.staff, player.hand, player.held, stock, *state.politics.values())
        if (vp := self._known.get(key)) is None:
            vp = self._known[key] = self._weigh(self._read_cards(state), turns)
        features = {"network": network, "priced": priced}
        for name, outlook in zip(self._outlooks, outlooks, strict=True):
            if outlook:
                features[name] = features.get(name, 0.0) + outlook
        return vp + self._weigh(features, turns)

    def _read_cards(self, state: State) -> dict[str, float]:
        rules, player, me = state.rules, state.players[self._seat], Position(state, self._seat)
        cards = [*(("staff", id) for id in player.staff), *player.held]
        cards += [("politics", id) for id in state.politics if me.may_claim(id)]
        names = [f"card.{_name(rules, kind, id)}" for kind, id in cards]
        names += [f"in_hand.{_name(rules, 'staff', id)}" for id in player.hand]
        names += [f"start.{name}" for name in self._outlooks]
        hoards = {f"item.{id}.{n}": min(n, player.stock[id]) for id in self._items for n in HOARDS}
        return {**dict.fromkeys(names, 1.0), **hoards}


@lru_cache(maxsize=1024)
def _name(rules: Ruleset, kind: str, id: str) -> str:
    """A holding that is no Staff card and lasts all game may be worth far more, so it is marked."""
    is_lasting = kind != "staff" and getattr(rules.entries(kind)[id], "lasts", "") == "game"
    return f"{'lasting.' * is_lasting}{kind}.{id}.{fingerprint(rules, kind, id)}"
