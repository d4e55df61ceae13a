"""The plain records that a view is made of. Cards are named by id."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from gah.engine.model.abilities.variables import printed
from gah.engine.model.entries import EMPEROR, KRONES, VP, Guest, Staff
from gah.engine.model.errors import GahError
from gah.engine.model.powers import usables
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.frozen_classes import frozen_class
from gah.text import joined, msg
from gah.text.quoting import quoted, suggestion


@frozen_class
class RoomView:
    """One space of a hotel."""

    name: str
    floor: int
    column: int
    colour: str
    vp: int
    group: int
    state: Literal["empty", "vacant", "occupied"]


@frozen_class
class GuestView:
    """A guest in a café."""

    id: str
    lacks: Mapping[str, int]
    is_complete: bool


@frozen_class
class ScoreLine:
    """One change of VP. Final scoring counts as the round after the last."""

    round: int
    line: str
    """The label of its line on the score sheet."""
    name: str
    """What brought it."""
    vp: int
    id: str
    """The id of that line, by which to add up."""


@frozen_class
class PlayerView:
    """What is known about one seat."""

    seat: int
    name: str
    vp: int
    krones: int
    emperor: int
    kitchen: Mapping[str, int]
    cafe: tuple[GuestView, ...]
    free_tables: int
    hotel: str
    rooms: tuple[RoomView, ...]
    staff: tuple[str, ...]
    held: tuple[tuple[str, str], ...]
    spent: tuple[str, ...]
    """The cards in play that cannot be used again for now."""
    hand_size: int
    hand: tuple[str, ...] | None
    """None for any seat but the viewer's, as is `looking`."""
    looking: tuple[str, ...] | None
    ledger: tuple[ScoreLine, ...]


@frozen_class
class PoliticsView:
    """A Politics card on the table."""

    id: str
    claims: tuple[int, ...]
    progress: tuple[tuple[int, int], ...]
    """For each seat, how far it has come and how far it has to go in all."""


@frozen_class
class CardView:
    """What is printed on a card or tile. A fact that its kind does not have is None."""

    kind: str
    id: str
    name: str
    text: str
    """All that it does, a line for each thing."""
    colour: str | None
    order: Mapping[str, int] | None
    vp: int | None
    cost: int | None


@frozen_class
class EmperorForecast:
    """What the next Emperor scoring would bring a seat if its disk stayed where it is."""

    round: int
    tile: str
    vp: int
    drop: int
    lands_on: int
    outcome: Literal["bonus", "nothing", "penalty"]
    safe_space: int
    """The space that avoids the penalty."""
    bonus_space: int


def see_card(rules: Ruleset, kind: str, id: str) -> CardView:
    """Describe any entry of the packs in play, wherever it lies."""
    if not isinstance(kind, str) or not (entries := rules.entries(kind)):
        kinds = suggestion(str(kind), filter(rules.entries, rules.registry.kinds))
        raise GahError(msg("No card is of the kind {kind}; {hint}", kind=quoted(kind), hint=kinds))
    if not isinstance(id, str) or id not in entries:
        problem = msg("There is no {kind} {id}; {hint}")
        raise GahError(problem.fill(kind=kind, id=quoted(id), hint=suggestion(str(id), entries)))
    entry = entries[id]
    guest = entry if isinstance(entry, Guest) else None
    return CardView(
        kind=kind,
        id=id,
        name=entry.name,
        text=joined(rules.printed_text(entry), "\n"),
        colour=guest.colour if guest else None,
        order=dict(guest.order) if guest else None,
        vp=printed(guest.vp) if guest else None,
        cost=printed(entry.cost) if isinstance(entry, Staff) else None,
    )


def see_player(position: Position, *, is_viewer: bool) -> PlayerView:
    """Describe the seat of `position`."""
    me = position._me
    vacant, occupied = position.vacant_rooms(), position.occupied_rooms()
    return PlayerView(
        seat=position.seat,
        name=position.seats[position.seat].name,
        vp=position.stock(VP),
        krones=position.stock(KRONES),
        emperor=position.stock(EMPEROR),
        kitchen={item: position.stock(item) for item in position.rules.items},
        cafe=tuple(
            GuestView(guest, dict(lacks), position.is_complete(guest))
            for guest, lacks in position.cafe.items()
        ),
        free_tables=position.free_tables,
        hotel=me.hotel,
        rooms=tuple(
            RoomView(
                room.name,
                room.floor,
                room.column,
                room.colour,
                room.vp,
                room.group,
                "occupied" if room in occupied else "vacant" if room in vacant else "empty",
            )
            for room in position.rooms.values()
        ),
        staff=me.staff,
        held=me.held,
        spent=tuple(
            holding.id
            for holding in position.holdings()
            if any(usable.is_spent(position) for usable in usables(holding, position.seat))
        ),
        hand_size=len(me.hand),
        hand=me.hand if is_viewer else None,
        looking=me.looking if is_viewer else None,
        ledger=see_ledger(position),
    )


def see_ledger(position: Position) -> tuple[ScoreLine, ...]:
    """Every change of the seat's VP. A line given as plain text joins the one of that label."""
    line_of, rows = position.rules.source_names.line, position._me.ledger
    lines = {label: line_of(label) for _, label, _, _ in rows}
    return tuple(
        ScoreLine(round, lines[label], name, vp, lines[label].id) for round, label, name, vp in rows
    )


def forecast_emperor(position: Position) -> EmperorForecast | None:
    """The next Emperor scoring for the seat of `position`, if there is one."""
    numbers, space = position.rules.numbers, position.stock(EMPEROR)
    steps = [step.id for step in position.rules.registry.steps]
    is_past = position._state.step >= steps.index("emperor-scoring")
    next_round = position.round + 1 if is_past else position.round
    for scoring, tile in zip(numbers.emperor_scorings, position._state.emperor_tiles, strict=False):
        if next_round <= scoring.round <= numbers.rounds:
            drop = position.quantity("emperor_drop", scoring.drop, {"round": scoring.round})
            lands_on = max(0, space - drop)
            earns_bonus = lands_on >= numbers.emperor_bonus_space
            return EmperorForecast(
                round=scoring.round,
                tile=tile,
                vp=numbers.space_vp(space),
                drop=drop,
                lands_on=lands_on,
                outcome="bonus" if earns_bonus else "nothing" if lands_on else "penalty",
                safe_space=drop + 1,
                bonus_space=drop + numbers.emperor_bonus_space,
            )
    return None
