"""The facts that several events and quantities share, with the words for a filter on each."""

from gah.engine.model.topics import Fact
from gah.text import msg

FLOOR = Fact(phrase=msg("{thing} on floor {floor}"))
NAMED_GUEST = Fact("guest", msg("{phrase} ({guest})"))
GUEST = {
    "colour": Fact("colour", msg("a {colour} guest"), msg("a guest")),
    "size": Fact(phrase=msg("{thing} whose order has {size} items")),
    "guest": NAMED_GUEST,
}
STAFF = {
    "cost": Fact("number", msg("a Staff card that costs {cost}"), msg("a Staff card")),
    "staff": Fact("staff", msg("{phrase} ({staff})")),
}
GROUP = {
    "colour": Fact("colour", msg("a {colour} group"), msg("a group")),
    "size": Fact(phrase=msg("{thing} of {size} rooms")),
}
