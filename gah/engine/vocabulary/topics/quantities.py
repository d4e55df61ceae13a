"""The numbers that modifiers can change."""

from gah.engine.model.topics import Fact, Topic
from gah.engine.vocabulary.topics.facts import DICE, FLOOR, GROUP, GUEST, NAMED_GUEST, ROOM, STAFF
from gah.text import msg, plural, term

_WITH_DIE = Fact(phrase=msg("{phrase} when you take a {die}"))

QUANTITIES = (
    Topic(
        "room_cost",
        msg("{thing} cost {change}"),
        {"colour": Fact("colour", msg("{colour} rooms"), msg("rooms")), "floor": FLOOR},
    ),
    Topic("guest_cost", msg("{thing} from the queue costs {change}"), GUEST),
    Topic("hire_cost", msg("{thing} is hired for {change}"), STAFF),
    Topic("serve_cost", msg("serving from the kitchen costs {change}")),
    Topic("serve_size", plural("{number} item in each serve", "{number} items in each serve", 1)),
    Topic("boost_cost", msg("a boost costs {change}")),
    Topic(
        "action_fee",
        msg("{thing} costs {change}"),
        {
            "space": Fact("number", msg("the action on space {space}"), msg("the action")),
            "die": _WITH_DIE,
        },
    ),
    Topic(
        "space_cost",
        msg("using {thing} costs {change}"),
        {
            "space": Fact("number", msg("the dice on space {space}"), msg("the dice")),
            "die": _WITH_DIE,
        },
    ),
    Topic(
        "strength",
        msg("{change} strength"),
        {"space": Fact(phrase=msg("{phrase} on space {space}")), "die": _WITH_DIE, "dice": DICE},
    ),
    Topic("cafe_tables", plural("{number} café table", "{number} café tables", 1)),
    Topic(
        "guests_per_turn",
        plural(
            "{number} guest may be taken each turn", "{number} guests may be taken each turn", 1
        ),
    ),
    Topic(
        "order_slack",
        msg("{thing} counts as complete when it lacks {change}"),
        {
            "colour": Fact("colour", msg("any {colour} order"), msg("any order")),
            "size": Fact(phrase=msg("{thing} of {size} items")),
            "guest": NAMED_GUEST,
        },
    ),
    Topic("group_bonus", msg("the bonus of {thing} is {change}"), GROUP),
    Topic(
        "gain",
        msg("{thing} gives {change}"),
        {"what": Fact("resource", msg("each source of {what}"), msg("each source of goods"))},
    ),
    Topic(
        "lose",
        msg("{thing} takes {change}"),
        {"what": Fact("resource", msg("each loss of {what}"), msg("each loss"))},
    ),
    Topic("guest_vp", msg("{thing} scores {number} VP"), {**GUEST, "floor": FLOOR}),
    Topic("waiting_penalty", msg("{thing} costs {number} VP if left waiting"), GUEST),
    Topic("any_space", msg("{thing} may be prepared anywhere"), ROOM),
    Topic(
        "limit",
        msg("the limit on {thing} is {change}"),
        {"what": Fact("resource", term("limit", "{what}"), msg("each track"))},
    ),
    Topic(
        "any_room",
        msg("{thing} may stay in a room of another colour"),
        {**GUEST, "room_colour": Fact("colour", msg("{phrase} ({room_colour})"))},
    ),
    Topic(
        "emperor_drop",
        plural(
            "you drop {number} space at an Emperor scoring",
            "you drop {number} spaces at an Emperor scoring",
            1,
        ),
        {"round": Fact(phrase=msg("{phrase} (round {round})"))},
    ),
    Topic("starting_guests", plural("{number} starting guest", "{number} starting guests", 1)),
    Topic("starting_rooms", plural("{number} starting room", "{number} starting rooms", 1)),
    Topic(
        "die_appeal",
        msg("an opponent's liking for {thing}: {change}"),
        {"marked": Fact("die", msg("a {marked} die"), msg("a die"))},
    ),
)
