"""Who plays, with which options."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gah.engine.model.errors import SetupError

if TYPE_CHECKING:
    from gah.engine.runtime.ruleset import Ruleset

HUMAN = "human"
BOT = "bot"
BOT_LEVELS = ("random", "easy", "strong")
MIN_SEATS, MAX_SEATS = 2, 4
MAX_NAME_LENGTH = 24
MAX_SEED = 2**63 - 1  # TOML's largest integer


@dataclass(frozen=True)
class Seat:
    """One place at the table."""

    kind: str
    """`human`, `bot`, or the id of an opponent."""
    level: str
    """The level of a bot or opponent."""
    name: str
    text: str
    """As it was asked for: `human:Ada`."""

    @property
    def is_opponent(self) -> bool:
        """Whether the rules take its turns."""
        return self.kind not in (HUMAN, BOT)


@dataclass(frozen=True)
class Setup:
    """What was chosen for a game, other than its packs and seed."""

    seats: tuple[Seat, ...]
    options: Mapping[str, str]
    """Every option of every pack, by `pack.key`."""
    featured: frozenset[tuple[str, str]] = field(default_factory=frozenset)
    """Entries, by kind and id, that setup puts on top of their piles, to try out a pack."""


def make_setup(
    rules: Ruleset,
    seats: Sequence[str],
    options: Mapping[str, object],
    featured: frozenset[tuple[str, str]] = frozenset(),
) -> Setup:
    """Check seats and options against the rules, or raise `SetupError` with the reason."""
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        raise SetupError(f"A game needs {MIN_SEATS} to {MAX_SEATS} seats, not {len(seats)}.")
    setup = Setup(_seats(rules, seats), _options(rules, options), featured)
    for check in rules.registry.setup_checks:
        if reason := check(rules, setup):
            raise SetupError(reason)
    return setup


def check_base_setup(rules: Ruleset, setup: Setup) -> str | None:
    """The mixes that the base rules forbid."""
    opponents = [seat for seat in setup.seats if seat.is_opponent]
    staff, side = setup.options["base.staff"], setup.options["base.side"]
    if opponents and (len(setup.seats) > 2 or len(opponents) > 1):
        return f"{opponents[0].name} faces exactly one human or bot."
    if opponents and staff == "draft":
        return "A solo game has no Staff draft: it needs a second chooser."
    if staff == "first-game" and side == "day":
        return "The first-game Staff sets are played on the night side."
    players = len(setup.seats) - len(opponents)
    if side == "day" and sum(hotel.side == side for hotel in rules.hotels.values()) < players:
        return f"These packs have too few day hotels for {players} players."
    return None


def _seats(rules: Ruleset, texts: Sequence[str]) -> tuple[Seat, ...]:
    levels = {kind: opponent.levels for kind, opponent in rules.opponents.items()}
    levels[BOT] = BOT_LEVELS
    humans = sum(text.partition(":")[0] == HUMAN for text in texts)
    seats: list[Seat] = []
    for number, text in enumerate(texts, 1):
        kind, colon, detail = text.partition(":")
        if kind == HUMAN:
            name = _name(detail) if colon else "You" if humans == 1 else f"Player {number}"
        elif detail not in levels.get(kind, ()):
            valid = [f"{kind}:{level}" for kind in levels for level in levels[kind]]
            raise SetupError(f"Unknown seat {text!r}. Use human, human:NAME, {', '.join(valid)}.")
        else:
            name = f"{detail.title()} bot" if kind == BOT else rules.opponents[kind].name(rules)
        if texts.count(text) > 1 and text != HUMAN:
            name = f"{name} {number}"
        seats.append(Seat(kind, "" if kind == HUMAN else detail, name, text))
    return tuple(seats)


def _name(text: str) -> str:
    name = text.strip()
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise SetupError(f"A name has 1 to {MAX_NAME_LENGTH} characters; this has {len(name)}.")
    if not text.isprintable():
        raise SetupError(f"The name {text!r} has a character that cannot be printed; remove it.")
    return name


def _options(rules: Ruleset, chosen: Mapping[str, object]) -> dict[str, str]:
    options = {key: option.default for key, option in rules.options.items()}
    for key, value in chosen.items():
        if key not in options:
            raise SetupError(f"Unknown option {key!r}. These packs have: {', '.join(options)}.")
        choices = rules.options[key].choices
        text = str(value).lower()
        if set(choices) == {"on", "off"}:
            text = {"true": "on", "yes": "on", "false": "off", "no": "off"}.get(text, text)
        if text not in choices:
            raise SetupError(f"{key} cannot be {value!r}. Use one of: {', '.join(choices)}.")
        options[key] = text
    return options
