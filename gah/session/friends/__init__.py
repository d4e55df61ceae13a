"""A game among friends at several computers. It is imported by its own name, so no other pays."""

from gah.session.friends.chat import LONGEST_LINE, Remark
from gah.session.friends.consent import Request, Wish
from gah.session.friends.party import Party
from gah.session.friends.visit import Absence, Visit

__all__ = ["LONGEST_LINE", "Absence", "Party", "Remark", "Request", "Visit", "Wish"]
