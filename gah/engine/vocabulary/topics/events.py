"""What can happen: how a card that waits for it reads, and its line in the log."""

from collections.abc import Mapping

from gah.engine.model.topics import Fact, Topic
from gah.engine.vocabulary.topics import stories
from gah.engine.vocabulary.topics.facts import (
    ACTION,
    DIE,
    FLOOR,
    GIFT,
    GROUP,
    GUEST,
    OCCUPIED_ROOM,
    POLITICS,
    ROOM,
    STAFF,
    USED,
)
from gah.text import msg, term

_GOODS = Fact("goods")
_OUTLAY = {
    "what": Fact("resource", term("gain", "{what}"), msg("anything")),
    "amount": Fact(phrase=msg("{amount} {thing}")),
    "goods": _GOODS,
}
_ROUND = {"round": Fact(phrase=msg("{phrase} (round {round})"))}
_TOKEN = {"token": Fact("token", term("token", "{token}"), msg("a token"))}


def _boosted(filters: Mapping[str, str]) -> str:
    return (
        msg("{phrase} without a boost") if filters["boost"] == "0" else msg("{phrase} with a boost")
    )


EVENTS = (
    Topic("note", story=term("note", "{text}")),
    Topic("start_player", story=msg("{who} became start player")),
    Topic("setup_end", msg("the setup is over")),
    Topic("round", msg("a round begins"), _ROUND),
    Topic("round_start", story=msg("round {round} began")),
    Topic("round_end", msg("a round ends"), _ROUND),
    Topic("roll", story=stories.roll),
    Topic("dustbin", facts={"marked": Fact("die")}, story=stories.dustbin),
    Topic(
        "turn",
        {
            "you": msg("you begin a turn"),
            "others": msg("another player begins a turn"),
            "anyone": msg("any player begins a turn"),
        },
    ),
    Topic(
        "turn_end",
        {
            "you": msg("you end a turn"),
            "others": msg("another player ends a turn"),
            "anyone": msg("any player ends a turn"),
        },
    ),
    Topic(
        "pass",
        {
            "you": msg("you pass"),
            "others": msg("another player passes"),
            "anyone": msg("any player passes"),
        },
        story=msg("{who} passed"),
    ),
    Topic(
        "cover",
        {
            "you": msg("you act with {thing}"),
            "others": msg("another player acts with {thing}"),
            "anyone": msg("any player acts with {thing}"),
        },
        {"nth": Fact("number", msg("die {nth} of a round"), msg("a die"))},
    ),
    Topic("take_die"),
    Topic(
        "die",
        {
            "you": msg("you take {thing}"),
            "others": msg("another player takes {thing}"),
            "anyone": msg("any player takes {thing}"),
        },
        {**DIE, "boost": Fact(phrase=_boosted)},
        stories.die,
    ),
    Topic(
        "extra_action",
        {
            "you": msg("you perform {thing} without a die"),
            "others": msg("another player performs {thing} without a die"),
            "anyone": msg("any player performs {thing} without a die"),
        },
        ACTION,
        msg("{who} took action {action} at strength {strength} ({source})"),
    ),
    Topic(
        "space",
        {
            "you": msg("you use {thing}"),
            "others": msg("another player uses {thing}"),
            "anyone": msg("any player uses {thing}"),
        },
        {"space": Fact("number", msg("space {space}"), msg("a space"))},
    ),
    Topic(
        "gain",
        {
            "you": msg("you gain {thing} from one source"),
            "others": msg("another player gains {thing} from one source"),
            "anyone": msg("any player gains {thing} from one source"),
        },
        {**_OUTLAY, "wasted": _GOODS},
        stories.gain,
    ),
    Topic(
        "pay",
        {
            "you": msg("you pay {thing}"),
            "others": msg("another player pays {thing}"),
            "anyone": msg("any player pays {thing}"),
        },
        _OUTLAY,
        msg("{who} paid {goods}"),
    ),
    Topic(
        "lose",
        {
            "you": msg("you lose {thing}"),
            "others": msg("another player loses {thing}"),
            "anyone": msg("any player loses {thing}"),
        },
        _OUTLAY,
        stories.lose,
    ),
    Topic(
        "take_guest",
        {
            "you": msg("you take {thing}"),
            "others": msg("another player takes {thing}"),
            "anyone": msg("any player takes {thing}"),
        },
        GUEST,
        msg("{who} took {guest}"),
    ),
    Topic("queue", facts={"guest": Fact("guest")}, story=msg("{guest} joined the queue")),
    Topic(
        "give",
        {
            "you": msg("you give {thing}"),
            "others": msg("another player gives {thing}"),
            "anyone": msg("any player gives {thing}"),
        },
        {**GIFT, "goods": _GOODS},
        msg("{who} gave {goods} to {guest}"),
    ),
    Topic(
        "complete",
        {
            "you": msg("you complete {thing}"),
            "others": msg("another player completes {thing}"),
            "anyone": msg("any player completes {thing}"),
        },
        {
            "guest": Fact("guest", msg("an order ({guest})"), msg("an order")),
            "colour": Fact("colour", term("order of a guest of a colour", "{thing} {colour}")),
            "size": GUEST["size"],
            "orders": Fact("item", msg("{thing} that has {orders}")),
        },
        msg("{guest} has a complete order"),
    ),
    Topic("clear_cafe", facts={"kept": _GOODS}, story=stories.clear_cafe),
    Topic(
        "serve",
        {
            "you": msg("you serve from the kitchen"),
            "others": msg("another player serves from the kitchen"),
            "anyone": msg("any player serves from the kitchen"),
        },
    ),
    Topic(
        "accommodate",
        {
            "you": msg("you check in {thing}"),
            "others": msg("another player checks in {thing}"),
            "anyone": msg("any player checks in {thing}"),
        },
        {**GUEST, "floor": FLOOR},
        stories.accommodate,
    ),
    Topic(
        "prepare",
        {
            "you": msg("you prepare {thing}"),
            "others": msg("another player prepares {thing}"),
            "anyone": msg("any player prepares {thing}"),
        },
        ROOM,
        msg("{who} prepared {colour} room {room}"),
    ),
    Topic(
        "occupy",
        {
            "you": msg("you occupy {thing}"),
            "others": msg("another player occupies {thing}"),
            "anyone": msg("any player occupies {thing}"),
        },
        OCCUPIED_ROOM,
        msg("{who} occupied {colour} room {room}"),
    ),
    Topic("remove_room", story=msg("{who} lost room {room}")),
    Topic(
        "group",
        {
            "you": msg("you fill {thing}"),
            "others": msg("another player fills {thing}"),
            "anyone": msg("any player fills {thing}"),
        },
        GROUP,
        msg("{who} filled a {colour} group of {size}"),
    ),
    Topic(
        "floor",
        {
            "you": msg("you fill {thing}"),
            "others": msg("another player fills {thing}"),
            "anyone": msg("any player fills {thing}"),
        },
        {"floor": Fact("number", msg("floor {floor}"), msg("a floor"))},
    ),
    Topic(
        "column",
        {
            "you": msg("you fill a column"),
            "others": msg("another player fills a column"),
            "anyone": msg("any player fills a column"),
        },
    ),
    Topic(
        "hire",
        {
            "you": msg("you hire {thing}"),
            "others": msg("another player hires {thing}"),
            "anyone": msg("any player hires {thing}"),
        },
        STAFF,
        msg("{who} hired {staff}"),
    ),
    Topic(
        "dismiss",
        {
            "you": msg("you dismiss {thing}"),
            "others": msg("another player dismisses {thing}"),
            "anyone": msg("any player dismisses {thing}"),
        },
        STAFF,
        msg("{who} dismissed {staff}"),
    ),
    Topic("missed", facts={"effect": Fact("effect")}, story=stories.missed),
    Topic(
        "use",
        {
            "you": msg("you use {thing}"),
            "others": msg("another player uses {thing}"),
            "anyone": msg("any player uses {thing}"),
        },
        USED,
        msg("{who} used {name}"),
    ),
    Topic(
        "draw",
        {
            "you": msg("you draw Staff cards"),
            "others": msg("another player draws Staff cards"),
            "anyone": msg("any player draws Staff cards"),
        },
        {"cards": Fact(phrase=msg("{phrase} ({cards})"))},
        stories.draw,
    ),
    Topic("look", story=stories.look),
    Topic("keep", story=stories.keep),
    Topic("bottom", story=stories.bottom),
    Topic("packets", story=msg("the packets moved to the left")),
    Topic(
        "claim",
        {
            "you": msg("you claim a Politics card"),
            "others": msg("another player claims a Politics card"),
            "anyone": msg("any player claims a Politics card"),
        },
        POLITICS,
        msg("{who} claimed {politics}"),
    ),
    Topic("emperor_scoring", story=msg("Emperor scoring after round {round}"), opens_scoring=True),
    Topic("emperor_drop", story=msg("{who} dropped from Emperor space {start} to {end}")),
    Topic(
        "bonus",
        {
            "you": msg("you earn the Emperor's bonus"),
            "others": msg("another player earns the Emperor's bonus"),
            "anyone": msg("any player earns the Emperor's bonus"),
        },
        story=msg("{who} earned the Emperor's bonus"),
    ),
    Topic(
        "penalty",
        {
            "you": msg("you face the Emperor's penalty"),
            "others": msg("another player faces the Emperor's penalty"),
            "anyone": msg("any player faces the Emperor's penalty"),
        },
        story=msg("{who} displeased the Emperor"),
    ),
    Topic("final_scoring", story=msg("final scoring"), opens_scoring=True),
    Topic("final_vp", story=msg("{who} scored {vp} VP ({source})")),
    Topic("win", story=msg("{who} won with {vp} VP")),
    Topic(
        "grant",
        {
            "you": msg("you receive {thing}"),
            "others": msg("another player receives {thing}"),
            "anyone": msg("any player receives {thing}"),
        },
        _TOKEN,
        msg("{who} received {token}"),
    ),
    Topic("revoke", facts=_TOKEN, story=msg("{who} gave up {token}")),
    Topic("new_queue", story=msg("{who} sent the queue home")),
    Topic(
        "send_away",
        {
            "you": msg("you send away {thing}"),
            "others": msg("another player sends away {thing}"),
            "anyone": msg("any player sends away {thing}"),
        },
        GUEST,
        msg("{who} sent {guest} away"),
    ),
)
