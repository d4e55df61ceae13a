"""The module's events."""

from gah.plugin import Fact, Topic, msg
from gah_celebrities.entries import Celebrity

_FACTS = {
    "celebrity": Fact(Celebrity.kind, msg("{phrase} ({celebrity})")),
    "marked": Fact("die", msg("{phrase} with the {marked} die")),
}

EVENTS = (
    Topic(
        "celebrity",
        {
            "you": msg("you welcome a celebrity"),
            "others": msg("another player welcomes a celebrity"),
            "anyone": msg("any player welcomes a celebrity"),
        },
        _FACTS,
        msg("{who} welcomed {celebrity}"),
    ),
    Topic(
        "celebrity_arrives", facts=_FACTS, story=msg("{celebrity} arrived, with the {marked} die")
    ),
    Topic("celebrity_leaves", facts=_FACTS, story=msg("{celebrity} left")),
    Topic(
        "chit", facts=_FACTS, story=msg("{celebrity} stayed in the lounge, and got a {vp} VP chit")
    ),
)
