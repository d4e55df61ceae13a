"""Keeps order among the connections that have no seat yet. It slows strangers, and bars nobody."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from typing import Protocol

from gah.hosting import limits
from gah.session.friends.allowance import Allowance


class Caller(Protocol):
    """A connection, as far as the porter knows it."""

    address: str
    mistakes: int

    def drop(self) -> None: ...


@dataclass
class _Conduct:
    handshakes: Allowance = field(default_factory=lambda: Allowance(limits.HANDSHAKES))
    mistakes: int = 0
    last_mistake: float = 0


class Porter:
    """A newcomer always gets a place, so a crowd cannot keep a player out by standing there."""

    def __init__(self) -> None:
        self._waiting: dict[Caller, str] = {}
        """Each with its origin, the oldest first."""
        self._conduct: dict[str, _Conduct] = {}

    def arrive(self, caller: Caller) -> float:
        """Make room for a new connection, and return the seconds until it is listened to."""
        origin, counts = _origin(caller.address), Counter(self._waiting.values())
        if counts[origin] >= limits.MOST_WAITING_FROM_ONE:
            self._show_out(origin)
        elif len(self._waiting) >= limits.MOST_WAITING:
            self._show_out(counts.most_common(1)[0][0])
        self._waiting[caller] = origin
        return 0 if self._conduct_of(caller).handshakes.take() else limits.HANDSHAKE_WAIT

    def leave(self, caller: Caller) -> None:
        """It has a seat, or has gone."""
        self._waiting.pop(caller, None)

    def judge(self, caller: Caller, *, is_right: bool) -> float:
        """Note a password, and return the seconds until it is answered.

        After a mistake a right one waits too, or a guesser would not stay for the answer.
        """
        conduct, now = self._conduct_of(caller), monotonic()
        if now - conduct.last_mistake > limits.FORGIVEN_SECONDS:
            conduct.mistakes = 0
        if is_right:
            conduct.handshakes.borrow(-1)  # only strangers' count
        else:
            conduct.mistakes, conduct.last_mistake = conduct.mistakes + 1, now
        return (0, *limits.TRY_WAITS)[min(conduct.mistakes, len(limits.TRY_WAITS))]

    def _show_out(self, origin: str) -> None:
        """The one with the most wrong passwords, or else the oldest."""
        callers = (caller for caller, each in self._waiting.items() if each == origin)
        self.leave(caller := max(callers, key=lambda caller: caller.mistakes))
        caller.drop()

    def _conduct_of(self, caller: Caller) -> _Conduct:
        origin = _origin(caller.address)
        self._conduct[origin] = conduct = self._conduct.pop(origin, None) or _Conduct()
        if len(self._conduct) > limits.MOST_ADDRESSES:
            del self._conduct[next(iter(self._conduct))]
        return conduct


def _origin(address: str) -> str:
    """One household has a whole network of IPv6 addresses."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or ip_network((int(ip), 64), strict=False))
    return address
