"""The events and quantities of the base game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gah.engine.model.events import Event
from gah.engine.model.topics import Fact, Topic
from gah.text.english import counted

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

_COLOUR = Fact("colour")
_GOODS = Fact("goods")
_ROOM = Fact("text", "at {}")
_FLOOR = Fact(phrase="on floor {}")
_ORDER = Fact(phrase="whose order has {} items")
_GUEST = {"guest": Fact("guest", "({})"), "colour": _COLOUR, "size": _ORDER}
_STAFF = {"staff": Fact("staff", "({})"), "cost": Fact(phrase="that costs {}")}
_TOKEN = {"token": Fact("token", otherwise="a token")}
_SPACE = {"space": Fact(phrase="on space {}"), "die": Fact(phrase="when you take a {}")}


def _because(event: Event) -> str:
    return " ({source})" if event.source.name else ""


def _gain(rules: Ruleset, event: Event) -> str:
    if not event.facts["goods"]:
        return "{who} lost {wasted} to the limit" + _because(event)
    wasted = ", and lost {wasted} to the limit" if event.facts["wasted"] else ""
    return "{who} gained {goods}" + _because(event) + wasted


def _die(rules: Ruleset, event: Event) -> str:
    facts = event.facts
    story = "{who} took a {marked} {die}"
    if not facts["action"]:
        return story
    if facts["action"] != facts["die"]:
        story += " as action {action}"
    return story + (", boosted to" if facts["boost"] else ", at") + " strength {strength}"


def _cards(story: str) -> Topic:
    name, _, text = story.partition(": ")
    return Topic(
        name, story=lambda _, event: text.replace("#", counted(event.facts["cards"], "Staff card"))
    )


EVENTS = (
    Topic("note", story="{text}"),
    Topic("start_player", story="{who} became start player"),
    Topic("setup_end", "the setup is over"),
    Topic("round", "a round begins", {"round": Fact(phrase="(round {})")}),
    Topic("round_start", story="round {round} began"),
    Topic("round_end", "a round ends", {"round": Fact(phrase="(round {})")}),
    Topic("roll", story=lambda _, e: f"dice rolled: {' '.join(map(str, e.facts['faces']))}"),
    Topic("dustbin", story="a {marked} die went to the dustbin", facts={"marked": Fact("die")}),
    Topic("turn", "{you} begin{s} a turn"),
    Topic("turn_end", "{you} end{s} a turn"),
    Topic("pass", "{you} pass{es}", story="{who} passed"),
    Topic(
        "cover", "{you} act{s} with {nth}", {"nth": Fact("number", "die {} of a round", "a die")}
    ),
    Topic("take_die"),
    Topic(
        "die",
        "{you} take{s} a {marked} {die} {action} {strength}",
        {
            "die": Fact(otherwise="die"),
            "marked": Fact("die"),
            "action": Fact(phrase="for action {}"),
            "strength": Fact(phrase="at strength {}"),
        },
        _die,
    ),
    Topic("extra_action", story="{who} took action {action} at strength {strength} ({source})"),
    Topic("space", "{you} use{s} {space}", {"space": Fact("number", "space {}", "a space")}),
    Topic(
        "gain",
        "{you} gain{s} {amount} {what} from one source",
        {
            "what": Fact("resource", otherwise="anything"),
            "amount": Fact(),
            "goods": _GOODS,
            "wasted": _GOODS,
        },
        _gain,
    ),
    Topic("pay", facts={"goods": _GOODS}, story="{who} paid {goods}"),
    Topic("lose", facts={"goods": _GOODS}, story=lambda _, e: "{who} lost {goods}" + _because(e)),
    Topic("take_guest", "{you} take{s} a {colour} guest {size}", _GUEST, "{who} took {guest}"),
    Topic("queue", facts={"guest": Fact("guest")}, story="{guest} joined the queue"),
    Topic(
        "give",
        facts={"guest": Fact("guest"), "goods": _GOODS},
        story="{who} gave {goods} to {guest}",
    ),
    Topic("complete", "{you} complete{s} an order", _GUEST, "{guest} has a complete order"),
    Topic("clear_cafe", story="{who} lost the items on the café's guests"),
    Topic("serve", "{you} serve{s} from the kitchen"),
    Topic(
        "accommodate",
        "{you} accommodate{s} a {colour} guest {size} {floor}",
        {**_GUEST, "floor": _FLOOR},
        lambda _, event: "{who} checked in {guest}" if event.facts["floor"] else "",
    ),
    Topic(
        "prepare",
        "{you} prepare{s} a {colour} room {floor}",
        {"room": _ROOM, "colour": _COLOUR, "floor": _FLOOR},
        "{who} prepared {colour} room {room}",
    ),
    Topic(
        "occupy",
        "{you} occup{ies} a {colour} room {floor} {in_group}",
        {
            "room": _ROOM,
            "colour": _COLOUR,
            "floor": _FLOOR,
            "in_group": Fact(phrase="as number {} of its group"),
        },
        "{who} occupied {colour} room {room}",
    ),
    Topic("remove_room", story="{who} lost room {room}"),
    Topic(
        "group",
        "{you} fill{s} a {colour} group {size}",
        {"colour": _COLOUR, "size": Fact(phrase="of {} rooms")},
        "{who} filled a {colour} group of {size}",
    ),
    Topic("floor", "{you} fill{s} {floor}", {"floor": Fact("number", "floor {}", "a floor")}),
    Topic("column", "{you} fill{s} a column"),
    Topic("hire", "{you} hire{s} a Staff card {cost}", _STAFF, "{who} hired {staff}"),
    Topic("dismiss", facts=_STAFF, story="{who} dismissed {staff}"),
    Topic(
        "missed",
        facts={"effect": Fact("effect")},
        story=lambda _, event: "{who} could not {effect}" + _because(event),
    ),
    Topic("use", story="{who} used {name}"),
    _cards("draw: {who} drew #"),
    _cards("look: {who} looked at #"),
    _cards("keep: {who} kept #"),
    _cards("bottom: {who} put # under the deck"),
    Topic("packets", story="the packets moved to the left"),
    Topic(
        "claim",
        "{you} put{s} a disk on a Politics card",
        {"politics": Fact("politics", "({})")},
        "{who} claimed {politics}",
    ),
    Topic("emperor_scoring", story="Emperor scoring after round {round}", opens_scoring=True),
    Topic("emperor_drop", story="{who} dropped from Emperor space {start} to {end}"),
    Topic("bonus", "{you} earn{s} the Emperor's bonus", story="{who} earned the Emperor's bonus"),
    Topic("penalty", "{you} face{s} the Emperor's penalty", story="{who} displeased the Emperor"),
    Topic("final_scoring", story="final scoring", opens_scoring=True),
    Topic("final_vp", story="{who} scored {vp} VP ({source})"),
    Topic("win", story="{who} won with {vp} VP"),
    Topic("grant", "{you} receive{s} {token}", _TOKEN, "{who} received {token}"),
    Topic("revoke", facts=_TOKEN, story="{who} gave up {token}"),
    Topic("new_queue", story="{who} sent the queue home"),
    Topic("send_away", facts={"guest": Fact("guest")}, story="{who} sent {guest} away"),
)

QUANTITIES = (
    Topic(
        "room_cost", "{colour} rooms {floor} cost {change}", {"colour": _COLOUR, "floor": _FLOOR}
    ),
    Topic("guest_cost", "a {colour} guest {size} from the queue costs {change}", _GUEST),
    Topic("hire_cost", "a Staff card {cost} is hired for {change}", _STAFF),
    Topic("serve_cost", "serving from the kitchen costs {change}"),
    Topic("serve_size", "{number} item{s} in each serve"),
    Topic("boost_cost", "a boost costs {change}"),
    Topic("action_fee", "the action {space} costs {change} {die}", _SPACE),
    Topic("space_cost", "using the dice {space} costs {change} {die}", _SPACE),
    Topic("strength", "{change} strength {space} {die}", _SPACE),
    Topic("cafe_tables", "{number} café table{s}"),
    Topic("guests_per_turn", "{number} guest{s} may be bought each turn"),
    Topic(
        "order_slack",
        "any {colour} order {size} counts as complete when it lacks {change}",
        {**_GUEST, "size": Fact(phrase="of {} items")},
    ),
    Topic(
        "group_bonus",
        "the bonus of a {colour} group {size} is {change}",
        {"colour": _COLOUR, "size": Fact(phrase="of {} rooms")},
    ),
    Topic(
        "gain", "each source of {what} gives {change}", {"what": Fact("resource", "{}", "goods")}
    ),
    Topic("starting_guests", "{number} starting guest{s}"),
    Topic("starting_rooms", "{number} starting room{s}"),
    Topic(
        "die_appeal", "an opponent's liking for a {marked} die: {change}", {"marked": Fact("die")}
    ),
)
