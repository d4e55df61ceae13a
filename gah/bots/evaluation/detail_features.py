"""What only Master's network reads: the very cards, rooms and items, beside their summaries."""

from __future__ import annotations

import json
from functools import cache, lru_cache
from zlib import crc32

from gah.bots.evaluation.cafe_features import CafeSurvey
from gah.bots.evaluation.hotel_features import Features, HotelRooms
from gah.engine.model.entries import EMPEROR, KRONES
from gah.engine.model.state import Player, State
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset

OWN = "#"
"""Begins the name of a feature that belongs to one card, board or plugin."""
COSMETIC = ("name", "number", "reconstructed", "own_design", "first_game_set")
RIVAL_CLAIMS = 0.8
"""How often a rival gets to a Politics card in the end."""


class Details:
    """The details of one ruleset's positions.

    A card goes by a fingerprint of what it does. What was learned of a printed card therefore
    never sticks to a mod's change of it, which is valued from its vocabulary like any new one.
    """

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._name = cache(self._feature_name)
        self._packs = {_own("pack", pack): 1.0 for pack in rules.packs}
        self._outlooks = [
            _own("outlook", f"{hook.__module__}.{getattr(hook, '__name__', '')}")
            for hook in rules.registry.outlooks
        ]
        self.rooms = lru_cache(maxsize=4096)(self._rooms)

    def _feature_name(self, kind: str, id: str, role: str) -> str:
        fields = self._rules.content.entries.get(kind, {}).get(id, {})
        printed = {name: value for name, value in fields.items() if name not in COSMETIC}
        return _own(role, json.dumps([kind, id, printed], sort_keys=True, default=dict))

    def denied(self, state: State, seat: int) -> float:
        """The VP that a seat's claims have cost a rival, on average. They count as its own."""
        prizes, rivals, vp = (*self._rules.numbers.politics_vp, 0), len(state.players) - 1, 0
        for claims in state.politics.values():
            if seat in claims:
                place = claims.index(seat)
                vp += prizes[min(place, len(prizes) - 1)] - prizes[min(rivals, len(prizes) - 1)]
        return RIVAL_CLAIMS * vp / max(1, rivals)

    def table(self, state: State, me: Position, turns: int) -> Features:
        """The packs, the seats, and the purse krone by krone."""
        seats = len(state.players)
        return {
            **self._packs,
            "seats": seats - 2,
            "seats.after_start": (me.seat - state.start) % seats / max(1, seats - 1),
            "turns": min(turns, 14),
            f"turns.{min(turns, 14)}": 1.0,
            "krones.over_15": max(0, me.stock(KRONES) - 15),
        }

    def emperor(self, state: State, me: Position, features: Features) -> Features:
        """The space on the track, and the tiles that are still to be scored."""
        steps = me.stock(EMPEROR)
        details = {f"emperor.over_{n}": float(max(0, steps - n)) for n in (3, 6, 10)}
        count = ("emperor.safe" in features) + ("emperor.later.safe" in features)
        scorings = zip(self._rules.numbers.emperor_scorings, state.emperor_tiles, strict=False)
        coming = [tile for scoring, tile in scorings if scoring.round >= state.round]
        for name, tile in zip(("emperor", "emperor.later")[:count], coming, strict=False):
            details[self._name("emperor", tile, "bonus")] = features[f"{name}.bonus"]
            details[self._name("emperor", tile, "penalty")] = 1 - features[f"{name}.safe"]
        return details

    def holdings(self, player: Player) -> Features:
        """The cards in play."""
        cards = [*(("staff", id) for id in player.staff), *player.held]
        return {self._name(kind, id, "held"): 1.0 for kind, id in cards}

    def hand(self, player: Player) -> Features:
        """The cards in hand."""
        return {self._name("staff", id, "hand"): 1.0 for id in player.hand}

    def race(self, card: str, features: Features) -> Features:
        """One open Politics card. `features` is its summary."""
        roles = zip(("near", "far", "in_time"), features.values(), strict=False)
        return {self._name("politics", card, role): vp / 10 for role, vp in roles}

    def modules(self, outlooks: tuple[float, ...]) -> Features:
        """What each plugin says of its own data."""
        return {name: vp / 5 for name, vp in zip(self._outlooks, outlooks, strict=True) if vp}

    def cafe(self, cafe: CafeSurvey) -> Features:
        """The guests, the nearest counting most, and each kind of item."""
        details: Features = {}
        for id, away in cafe.guests:
            details[self._name("guest", id, "guest")] = 0.85**away
            colour = self._name("colour", self._rules.guests[id].colour, "guests")
            details[colour] = details.get(colour, 0) + 1
        for item, amount in cafe.missing.items():
            details[self._name("item", item, "missing")] = amount / 2
        for item, amount in cafe.spare_items:
            details[self._name("item", item, "spare")] = amount / 2
        for colour in cafe.spare_colours:
            details[self._name("colour", colour, "spare")] = 1.0
        return details

    def _rooms(self, rooms: HotelRooms) -> Features:
        """Each space of the board, and each colour and floor."""
        details: Features = {}
        for state, mask in (("tile", rooms.tiles), ("occupied", rooms.occupied)):
            for room in rooms.layout.rooms_in(mask):
                details[self._name("hotel", rooms.hotel, f"{state}.{room.name}")] = 1.0
                colour = self._name("colour", room.colour, state)
                for name in (colour, f"{state}.floor_{min(room.floor, 4)}"):
                    details[name] = details.get(name, 0) + 0.5
        return details


def _own(role: str, text: str) -> str:
    return f"{OWN}{role}.{crc32(text.encode()):08x}"


@lru_cache(maxsize=16)
def details_of(rules: Ruleset) -> Details:
    """The reader of a ruleset's details."""
    return Details(rules)
