"""Who plays, with which options."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING

from gah.engine.model.errors import SetupError
from gah.frozen_classes import frozen_class
from gah.text import (
    is_printable,
    is_visible,
    joined,
    msg,
    plural,
    sentence,
    term,
)

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

HUMAN = "human"
BOT = "bot"
BOT_NAMES = {
    "random": msg("Random bot"),
    "easy": msg("Easy bot"),
    "strong": msg("Strong bot"),
    "master": msg("Master bot"),
}
BOT_LEVELS = tuple(BOT_NAMES)
"""gah's own bots. Packages can install more."""
MIN_SEATS, MAX_SEATS = 2, 4
MAX_NAME_LENGTH = 24
YOU = term("seat", "You").named("you")
"""The name of the only human, if none was given."""
MAX_SEED = 2**63 - 1  # TOML's largest integer


@frozen_class
class Seat:
    """One place at the table."""

    kind: str
    """`human`, `bot`, or the id of an opponent."""
    level: str
    """The level of a bot or opponent."""
    name: str
    """A message if gah made it up, with the id `you` for "You"; plain text if it was typed."""
    text: str
    """As it was asked for: `human:Ada`."""

    @property
    def is_opponent(self) -> bool:
        """Whether the rules take its turns."""
        return self.kind not in (HUMAN, BOT)


@frozen_class
class Setup:
    """What was chosen for a game, other than its packs and seed."""

    seats: tuple[Seat, ...]
    options: Mapping[str, str]
    """Every option of every pack, by `pack.key`."""
    featured: frozenset[tuple[str, str]] = field(default_factory=frozenset)
    """Entries, by kind and id, that setup puts on top of their piles."""


def make_setup(
    rules: Ruleset,
    seats: Sequence[str],
    options: Mapping[str, object],
    featured: frozenset[tuple[str, str]] = frozenset(),
) -> Setup:
    """Check seats and options against the rules, or raise `SetupError` with the reason."""
    least = 1 if rules.challenge else MIN_SEATS
    if not least <= len(seats) <= MAX_SEATS:
        reason = msg("A game needs {least} to {most} seats, not {seats}.")
        raise SetupError(reason.fill(least=least, most=MAX_SEATS, seats=len(seats)))
    setup = Setup(_seats(rules, seats), _options(rules, options), featured)
    for check in rules.registry.setup_checks:
        if objection := check(rules, setup):
            raise SetupError(objection)
    return setup


def check_base_setup(rules: Ruleset, setup: Setup) -> str | None:
    """The mixes that the base rules forbid."""
    opponents = [seat for seat in setup.seats if seat.is_opponent]
    staff, side = setup.options["base.staff"], setup.options["base.side"]
    if opponents and (len(setup.seats) > 2 or len(opponents) > 1):
        return msg("{opponent} faces exactly one human or bot.", opponent=opponents[0].name)
    if opponents and staff == "draft" and not rules.opponents[opponents[0].kind].drafts:
        reason = msg("A game against {opponent} has no Staff draft: it needs a second chooser.")
        return reason.fill(opponent=opponents[0].name)
    if staff == "first-game" and side == "day":
        return msg("The first-game Staff sets are played on the night side.")
    on_night_side = [s for s in opponents if not rules.opponents[s.kind].shares_side(setup)]
    players = len(setup.seats) - len(on_night_side)
    if side == "day" and sum(hotel.side == side for hotel in rules.hotels.values()) < players:
        return plural(
            "These packs have too few day hotels for {n} player.",
            "These packs have too few day hotels for {n} players.",
            players,
        )
    return None


def is_bot_name(text: str) -> bool:
    """Whether a package may call its bot this."""
    return bool(re.fullmatch(r"[A-Za-z0-9_.-]{1,48}", text))


def _seats(rules: Ruleset, texts: Sequence[str]) -> tuple[Seat, ...]:
    levels = {kind: (*o.levels, *o.added_levels(rules)) for kind, o in rules.opponents.items()}
    levels[BOT] = BOT_LEVELS
    humans = sum(text.partition(":")[0] == HUMAN for text in texts)
    seats: list[Seat] = []
    for number, text in enumerate(texts, 1):
        kind, colon, detail = text.partition(":")
        if kind == HUMAN:
            unnamed = YOU if humans == 1 else msg("Player {number}", number=number)
            name = _name(detail) if colon else unnamed
        elif kind == BOT and is_bot_name(detail):  # a save opens whether it is installed or not
            name = BOT_NAMES.get(detail) or sentence(msg("{name} bot", name=detail[:20]))
        elif detail not in levels.get(kind, ()):
            valid = [f"{kind}:{level}" for kind in levels for level in levels[kind]]
            known = joined([HUMAN, f"{HUMAN}:NAME", *valid])
            raise SetupError(msg("Unknown seat {seat}. Use {known}.", seat=repr(text), known=known))
        else:
            name = rules.opponents[kind].name(rules)
        if texts.count(text) > 1 and text != HUMAN:
            name = joined([name, str(number)], " ")
        seats.append(Seat(kind, "" if kind == HUMAN else detail, name, text))
    return tuple(seats)


def _name(text: str) -> str:
    name = text.strip() if is_visible(text) else ""
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        reason = msg("A name has 1 to {most} characters; this has {length}.")
        raise SetupError(reason.fill(most=MAX_NAME_LENGTH, length=len(name)))
    if not is_printable(text):
        reason = msg("The name {name} has a character that cannot be printed; remove it.")
        raise SetupError(reason.fill(name=repr(text)))
    return name


def _options(rules: Ruleset, chosen: Mapping[str, object]) -> dict[str, str]:
    options = {key: option.default for key, option in rules.options.items()}
    for key, value in chosen.items():
        if key not in options:
            reason = msg("Unknown option {option}. These packs have: {known}.")
            raise SetupError(reason.fill(option=repr(key), known=joined(options)))
        choices = rules.options[key].choices
        text = str(value).lower()
        if set(choices) == {"on", "off"}:
            text = {"true": "on", "yes": "on", "false": "off", "no": "off"}.get(text, text)
        if text not in choices:
            reason = msg("{option} cannot be {value}. Use one of: {known}.")
            raise SetupError(reason.fill(option=key, value=repr(value), known=joined(choices)))
        options[key] = text
    return options
