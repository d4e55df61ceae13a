"""The module's events and quantities."""

from gah.plugin import Event, Fact, Ruleset, Topic, counted
from gah_ballrooms.places import BALCONY

_BALLROOM = Fact("ballroom", "in {}")
_ROW = Fact("text", "in the {} row")
_ROOM = Fact("rehearsal_room", "in the {}")


def _place(event: Event) -> str:
    return "the balcony" if event.facts["row"] == BALCONY.row else "the {row} row of {ballroom}"


def _dancer(rules: Ruleset, event: Event) -> str:
    dancer = "{guest} dancing" if event.facts["guest"] else "a dancer"
    preposition = "to" if not event.facts["guest"] else "in" if event.facts["ballroom"] else "on"
    return f"{{who}} sent {dancer} {preposition} {_place(event)}"


def _ball(rules: Ruleset, event: Event) -> str:
    dancers = event.facts["dancers"]
    return f"{{who}} had {counted(dancers, 'dancer') if dancers else 'no dancer'} in {{ballroom}}"


EVENTS = (
    Topic("rehearsal_room", facts={"room": _ROOM}, story="{who} moved into the {room}"),
    Topic(
        "dancer",
        "{you} send{s} a dancer",
        {"ballroom": _BALLROOM, "row": _ROW, "guest": Fact("guest", "({})")},
        _dancer,
    ),
    Topic(
        "rehearsal_area",
        "{you} empt{ies} a rehearsal area",
        {"room": _ROOM, "area": Fact(phrase="(area {})")},
        "{who} emptied area {area} of the {room}",
    ),
    Topic(
        "remove_dancer",
        facts={"ballroom": _BALLROOM, "row": _ROW},
        story=lambda _, event: "{who} lost a dancer from " + _place(event),
    ),
    Topic(
        "ballroom_scoring",
        facts={"ballroom": _BALLROOM},
        story="ballroom scoring: {ballroom}",
        opens_scoring=True,
    ),
    Topic("ball", facts={"ballroom": _BALLROOM}, story=_ball),
    Topic(
        "ballroom_lead",
        "{you} alone lead{s} in dancers at a ballroom scoring",
        {"ballroom": _BALLROOM, "dancers": Fact(phrase="with {} dancers")},
    ),
)

QUANTITIES = (
    Topic("dance_cost", "dancing {row} costs {change}", {"row": _ROW}),
    Topic("row_bonus", "times that you get a ballroom row's bonus: {change}"),
)
