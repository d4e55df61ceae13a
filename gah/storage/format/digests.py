"""Short fingerprints of a save's parts, which no layout or order of keys changes."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

EDITED = "edited"
"""What stands in place of the checksum in a save that was changed on purpose."""


def fingerprint(value: object) -> str:
    """Sixteen hexadecimal digits for any plain data."""
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), default=str)
    return sha256(text.encode()).hexdigest()[:16]


def checksum(game: object, content_fingerprint: str, position: object) -> str:
    """Tells damage from a change of the rules: it covers the file's data, not what they mean."""
    return fingerprint([game, content_fingerprint, position])


def digest(position: Mapping[str, Any], moves: Sequence[str]) -> str:
    """Where moves have led."""
    return fingerprint([essence(position), moves])


def essence(position: Mapping[str, Any]) -> dict[str, Any]:
    """A position without what a later release may word differently or add.

    That is the running step, the score sheet's lines, and anything empty.
    """
    players = [_filled({**player, "ledger": ()}) for player in position["players"]]
    return _filled({**position, "step": "", "players": players})


def _filled(table: Mapping[str, Any]) -> dict[str, Any]:
    values = ((key, _filled(v) if isinstance(v, dict) else v) for key, v in table.items())
    return {key: value for key, value in values if value}
