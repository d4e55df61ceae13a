"""What the host can type while it serves."""

from __future__ import annotations

from gah.cli.host import report
from gah.engine.model.errors import GahError
from gah.hosting.invitations import users_of
from gah.session.friends import Party
from gah.text import listed
from gah.text.quoting import quoted

USUAL_BOT = "strong"


class Orders:
    """Each raises `GahError` with the reason why it cannot be done."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._seats = {user: seat for seat, user in users_of(party.session.seats).items()}

    def obey(self, line: str) -> str:
        """Do what a line says, and return any answer. A change is noted down by itself."""
        match line.split():
            case []:
                pass
            case ["who"]:
                return report.standing(self._party)
            case ["bot", user, *level] if len(level) <= 1:
                self.stand_in(user, *level)
            case ["back", user]:
                if (seat := self._seat(user)) not in self._party.stand_ins:
                    raise GahError(f"No bot plays for {user}.")
                self._party.give_back(seat)
            case _:
                return report.ORDERS
        return ""

    def stand_in(self, user: str, level: str = USUAL_BOT) -> None:
        """Give an absent friend's seat to a bot."""
        self._party.stand_in(self._seat(user), level)

    def _seat(self, user: str) -> int:
        if user.lower() not in self._seats:
            raise GahError(f"There is no user {quoted(user)}. Use {listed(self._seats, 'or')}.")
        return self._seats[user.lower()]
