"""Checks on a position that gah did not write itself.

They are not run on an untouched save, so that a plugin which bends one of these rules can never
lock a player out of a game.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from random import Random
from typing import Any

from gah.engine.back_doors import tell
from gah.engine.model.abilities import Modifier
from gah.engine.model.entries import EMPEROR, VP, Holding
from gah.engine.model.errors import GahError, PackError
from gah.engine.model.state import DICE_ADDED, MAX_STOCK, NOBODY, UNCOVERED, State
from gah.engine.runtime.position import Position
from gah.engine.runtime.timeline import Timeline
from gah.storage.files.faults import Damage
from gah.storage.format.values import WRONG_LENGTH
from gah.text import Message, msg

MAX_EDITED_STOCK = 9_999
_TRIALS, _TRIAL_MOVES = 3, 2_000


def check_possible(state: State, played: State | None = None) -> None:
    """Raise `Damage` for the first field that no game could lead to.

    `played` is where the save's moves lead. A rule that it breaks is one that its packs bend.
    """
    bent = set(map(str, _faults(played))) if played else set()
    for damage in _faults(state):
        if str(damage) not in bent:
            raise damage


def _faults(state: State) -> Iterator[Damage]:
    return chain(_table_faults(state), _seat_faults(state), _card_faults(state))


def _fault(field: str, problem: Message, **facts: object) -> Damage:
    return Damage(problem.fill(field=f"position.{field}", **facts))


def _table_faults(state: State) -> Iterator[Damage]:
    rules, numbers, seats = state.rules, state.rules.numbers, len(state.players)
    added = sum(player.tallies.get(("round", DICE_ADDED), 0) for player in state.players)
    dice = rules.dice_for(seats) + added
    if len(state.dice) != dice:
        yield _fault("dice", WRONG_LENGTH, needed=dice, found=len(state.dice))
    if len(state.queue) > (places := len(numbers.queue_costs)):
        yield _fault("queue", msg("{field} holds at most {most} guests"), most=places)
    if sorted(state.order) != sorted([*range(seats)] * (turns := numbers.turns_per_round)):
        yield _fault("order", msg("{field} must name each seat {turns} times"), turns=turns)
    if len(state.emperor_tiles) != (tiles := len(numbers.emperor_scorings)):
        yield _fault("emperor_tiles", msg("{field} needs {needed} tiles"), needed=tiles)
    for number, claims in enumerate(state.politics.values(), 1):
        if len(set(claims)) != len(claims) or len(claims) > len(numbers.politics_vp):
            problem = msg("{field} holds up to {most} seats, each once")
            yield _fault(f"politics[{number}].claims", problem, most=len(numbers.politics_vp))
    yield from _moment_faults(state)


def _moment_faults(state: State) -> Iterator[Damage]:
    """A position is saved during a player's turn, or once the game is over."""
    turn, steps = state.turn, state.rules.registry.steps
    if state.winners:
        if state.step != len(steps) - 1 or turn.seat != NOBODY:
            yield _fault("winners", msg("{field} must be empty until the game is over"))
    elif state.phase != "round":
        yield _fault("step", msg("{field} must be a step of a round while there is no winner"))
    elif turn.seat == NOBODY or state.players[turn.seat].is_opponent:
        yield _fault("turn.seat", msg("{field} must be the seat of a human or a bot"))
    elif not turn.die_taken:
        if (turn.seat, UNCOVERED) not in zip(state.order, state.covered, strict=True):
            problem = msg("{field} leaves no Turn Order number for the seat whose die is due")
            yield _fault("covered", problem)
        if not any(state.dice):
            yield _fault("dice", msg("{field} leaves none for the seat whose die is due"))


def _seat_faults(state: State) -> Iterator[Damage]:
    from gah.packs.reading.sources import bundled_packs  # an unedited save reads no pack

    # A mod's cards can heap up any amount, and cancel the putting back of cards that were drawn.
    has_mods = not bundled_packs().keys() >= set(state.rules.packs)
    most = MAX_STOCK if has_mods else MAX_EDITED_STOCK
    for seat, player in enumerate(state.players):
        where = f"players[{seat + 1}]"
        for what, amount in player.stock.items():
            track = state.rules.tracks.get(what)
            limit = track.max if track and track.max is not None else most
            if amount > limit and what != EMPEROR and _modifiers_of(state, "limit"):
                limit = most
            if amount > limit and what != VP:  # which the ledger has to account for
                problem = msg("{field} must be {most} or less")
                yield _fault(f"{where}.stock.{what}", problem, most=limit)
        if player.stock[VP] != (total := sum(line[-1] for line in player.ledger)):
            problem = msg("{field} must be {total}, the sum of the seat's ledger")
            yield _fault(f"{where}.stock.{VP}", problem, total=total)
        if len(player.cafe) > (tables := _most_tables(state, seat)):
            yield _fault(f"{where}.cafe", msg("{field} has {tables} tables"), tables=tables)
        if player.looking and not has_mods:
            problem = msg("{field} must be empty while no effect is pending")
            yield _fault(f"{where}.looking", problem)
        if len(set(player.held)) != len(player.held):
            yield _fault(f"{where}.held", msg("{field} names something twice"))


def _modifiers_of(state: State, quantity: str) -> list[Modifier]:
    """Those on any card, since one that has gone may have left its mark."""
    return [
        modifier
        for kind in state.rules.registry.kinds
        for entry in state.rules.entries(kind).values()
        if isinstance(entry, Holding)
        for modifier in entry.modifiers
        if modifier.of == quantity
    ]


def _most_tables(state: State, seat: int) -> int:
    """The most that the café can have had, since a guest stays when a table is lost."""
    rules, seats = state.rules, len(state.players)
    if state.players[seat].is_opponent or "cafe_tables" in rules.registry.adjusters:
        return len(rules.guests)  # only a plugin knows
    modifiers = _modifiers_of(state, "cafe_tables")
    if any(modifier.varies for modifier in modifiers):
        return len(rules.guests)
    holders = {"you": 1, "others": seats - 1, "anyone": seats}
    added = sum(max(0, modifier.add) * holders[modifier.who] for modifier in modifiers)
    return max([rules.numbers.cafe_tables, *(modifier.set or 0 for modifier in modifiers)]) + added


def _card_faults(state: State) -> Iterator[Damage]:
    places = [("guest", "queue", state.queue)]
    for seat, player in enumerate(state.players, 1):
        places.append(("guest", f"players[{seat}].cafe", tuple(player.cafe)))
        places.append(("staff", f"players[{seat}].hand", player.hand))
        places.append(("staff", f"players[{seat}].staff", player.staff))
    for name, pile in state.rules.registry.piles.items():
        if pile.kind in ("guest", "staff"):
            places.append((pile.kind, f"piles.{name}", state.piles[name]))
    seen: dict[tuple[str, str], str] = {}
    for kind, field, cards in places:
        for card in cards:
            if (kind, card) in seen:
                problem = msg("{field} holds {id}, which is also in {other}")
                yield _fault(seen[kind, card], problem, id=repr(card), other=f"position.{field}")
            seen[kind, card] = field


def check_playable(timeline: Timeline) -> None:
    """Play a few games on at random: only a plugin knows what its own data may be."""
    for seed in range(_TRIALS):
        try:
            with suppress(PackError):  # a mod's endless chain lies in wait for unedited games too
                _play_at_random(timeline.copy(), Random(seed))
        except GahError:
            raise
        except Exception as error:
            problem = msg("its position cannot be played on ({error})", error=repr(error))
            raise Damage(problem) from error


def _play_at_random(trial: Timeline, random: Random) -> None:
    for number in range(_TRIAL_MOVES):
        if not number or not trial.state.turn.begun:
            _draw_panels(trial.state)
        if trial.state.winners:
            return
        for event in trial.play([random.choice(trial.state.legal)]):
            tell(event, Position(trial.state, 0))


def _draw_panels(state: State) -> None:
    for seat in range(len(state.players)):
        position = Position(state, seat)
        for panel in state.rules.registry.panels.values():
            panel.draw(position, 80)
        for markers in state.rules.registry.markers:
            list(markers(position))


def first_difference(saved: Any, played: Any, field: str = "position") -> str | None:
    """The first field in which two encoded positions differ."""
    if isinstance(saved, dict) and isinstance(played, dict):
        pairs = [(f"{field}.{key}", saved.get(key), played.get(key)) for key in saved | played]
    elif isinstance(saved, list) and isinstance(played, list) and len(saved) == len(played):
        pairs = [(f"{field}[{i + 1}]", saved[i], played[i]) for i in range(len(saved))]
    else:
        return None if saved == played else field
    return next(filter(None, (first_difference(a, b, path) for path, a, b in pairs)), None)
