"""The module's events, quantities and deeds."""

from typing import Any

from gah.plugin import Event, Fact, Ruleset, Topic, msg, plural, term
from gah_ballrooms.places import DancePlace

ROW_NAMES = {
    "bottom": term("ballroom row", "bottom"),
    "middle": term("ballroom row", "middle"),
    "top": term("ballroom row", "top"),
    "balcony": term("ballroom row", "balcony"),
}


class _RowFact(Fact):
    """A row is no entry, so it has no name but these."""

    def spell(self, value: Any, rules: Ruleset) -> str:
        return ROW_NAMES.get(value) or super().spell(value, rules)


_BALLROOM = Fact("ballroom", msg("{phrase} in {ballroom}"))
_ROW = _RowFact("text", msg("{phrase} in the {row} row"))
_YOURS = Fact(phrase=msg("{phrase} with {dancers} dancers"))
_ROOM = Fact("rehearsal_room", term("rehearsal room", "{phrase} in the {room}"))


def _place(event: Event) -> DancePlace:
    return DancePlace(event.facts["ballroom"], event.facts["row"])


def _tell_dancer(rules: Ruleset, event: Event) -> str:
    place = _place(event)
    if event.facts["guest"]:
        return msg("{who} sent {guest} dancing {in_place}", in_place=place.describe(rules, "in"))
    return msg("{who} sent a dancer {to_place}", to_place=place.describe(rules, "to"))


def _tell_removal(rules: Ruleset, event: Event) -> str:
    return msg("{who} lost a dancer {from_place}", from_place=_place(event).describe(rules, "from"))


def _tell_move(rules: Ruleset, event: Event) -> str:
    return msg("{who} moved a dancer {to_place}", to_place=_place(event).describe(rules, "to"))


def _tell_ball(rules: Ruleset, event: Event) -> str:
    if not (dancers := event.facts["dancers"]):
        return msg("{who} had no dancer in {ballroom}")
    return plural(
        "{who} had {n} dancer in {ballroom}", "{who} had {n} dancers in {ballroom}", dancers
    )


EVENTS = (
    Topic("rehearsal_room", facts={"room": _ROOM}, story=msg("{who} moved into the {room}")),
    Topic(
        "dancer",
        {
            "you": msg("you send a dancer"),
            "others": msg("another player sends a dancer"),
            "anyone": msg("any player sends a dancer"),
        },
        {"ballroom": _BALLROOM, "row": _ROW, "guest": Fact("guest", msg("{phrase} ({guest})"))},
        _tell_dancer,
    ),
    Topic(
        "rehearsal_area",
        {
            "you": msg("you empty a rehearsal area"),
            "others": msg("another player empties a rehearsal area"),
            "anyone": msg("any player empties a rehearsal area"),
        },
        {"room": _ROOM, "area": Fact(phrase=msg("{phrase} (area {area})"))},
        msg("{who} emptied area {area} of the {room}"),
    ),
    Topic("remove_dancer", facts={"ballroom": _BALLROOM, "row": _ROW}, story=_tell_removal),
    Topic("move_dancer", facts={"ballroom": _BALLROOM, "row": _ROW}, story=_tell_move),
    Topic(
        "ballroom_scoring",
        facts={"ballroom": _BALLROOM},
        story=msg("ballroom scoring: {ballroom}"),
        opens_scoring=True,
    ),
    Topic(
        "ball",
        {
            "you": msg("a ballroom is scored"),
            "others": msg("a ballroom is scored for another player"),
            "anyone": msg("a ballroom is scored for any player"),
        },
        {"ballroom": Fact("ballroom", msg("{phrase} ({ballroom})")), "dancers": _YOURS},
        _tell_ball,
    ),
    Topic(
        "ballroom_lead",
        {
            "you": msg("you alone lead in dancers at a ballroom scoring"),
            "others": msg("another player alone leads in dancers at a ballroom scoring"),
            "anyone": msg("any player alone leads in dancers at a ballroom scoring"),
        },
        {"ballroom": _BALLROOM, "dancers": _YOURS},
    ),
)

QUANTITIES = (
    Topic(
        "dance_cost",
        msg("{thing} costs {change}"),
        {"row": _RowFact("text", msg("dancing in the {row} row"), msg("dancing"))},
    ),
    Topic(
        "row_spaces",
        plural("{number} space for you in {thing}", "{number} spaces for you in {thing}", 1),
        {"row": _RowFact("text", msg("each {row} row"), msg("each row of a ballroom"))},
    ),
    Topic("row_bonus", msg("times that each dancer gets its row's bonus: {change}")),
)
DEEDS = (
    Topic(
        "dance",
        msg("send {thing} dancing"),
        {
            "colour": Fact("colour", msg("a {colour} guest"), msg("a guest")),
            "size": Fact(phrase=msg("{thing} whose order has {size} items")),
            "guest": Fact("guest", msg("{phrase} ({guest})")),
        },
    ),
    Topic("dancer", msg("send a dancer"), {"ballroom": _BALLROOM, "row": _ROW}),
)
