"""What the engine takes for granted, checked before a game depends on it."""

from __future__ import annotations

import dataclasses
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from gah.engine.model.abilities import Activation, Trigger
from gah.engine.model.chance import FACES
from gah.engine.model.components import Action, Colour, Die, Item, Tag
from gah.engine.model.entries import EMPEROR, KRONES, VP, Entry
from gah.engine.model.errors import Lacking
from gah.engine.model.pieces import Piece
from gah.engine.model.seating import MIN_SEATS
from gah.engine.runtime.ruleset import Option, Ruleset
from gah.engine.vocabulary.effects.goods import SplitItems
from gah.packs.reading.manifest import BASE, MAX_NAME
from gah.packs.reading.pack_fields import field_paths
from gah.text import msg, plural
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import quoted, suggestion

Problem = tuple[str, str, str, str]
"""A kind, an id (none for something that is lacking), the path of a field, and what is wrong."""

# Each of these multiplies the moves of one question.
MAX_OF_KIND = {"item": 12, "track": 12, "tag": 24, "colour": 12, "die": 12}
MAX_SPLIT = 4
MAX_ITEMS_CHOSEN = 6
BASE_OPTIONS = {"base.staff": {"deal", "draft", "first-game"}, "base.side": {"night", "day"}}
_STYLE = re.compile(r"|#[0-9a-fA-F]{6}|[a-z_]+")


def problems_of_option(key: str, option: Option) -> list[tuple[str, str]]:
    """What keeps an option from being chosen, as (field, problem)."""
    problems = [
        (f"choices[{number}]", "must be one word in lower case")
        for number, choice in enumerate(option.choices, 1)
        if [choice.lower()] != choice.split()
    ]
    if UNPRINTABLE.search(key):
        problems.append(("", "has a control character"))
    if not BASE_OPTIONS.get(key, set(option.choices)).issuperset(option.choices):
        problems.append(("choices", f"must be among {', '.join(sorted(BASE_OPTIONS[key]))}"))
    if option.default not in option.choices:
        advice = suggestion(option.default, option.choices)
        problems.append(("default", f"{quoted(option.default)} is not a choice; {advice}"))
    return problems


def problems_of_piece(piece: Piece, rules: Ruleset) -> Iterator[tuple[str, str]]:
    """What is wrong with one entry or part of one, beside its own `faults`."""
    if isinstance(piece, Entry):
        if not 1 <= len(piece.name.strip()) <= MAX_NAME:
            yield "name", msg("must have 1 to {most} characters", most=MAX_NAME)
        fields = [*(field.name for field in dataclasses.fields(piece)), *piece.extra]
        for name in piece.reconstructed:
            if name not in fields and name not in field_paths(type(piece)):
                yield "reconstructed", f"{quoted(name)} is no field; {suggestion(name, fields)}"
    if isinstance(piece, Item | Die) and not _STYLE.fullmatch(piece.style):
        yield "style", 'must be a colour in lower case, such as "red", or as in "#d9a05b"'
    if isinstance(piece, Colour) and not (len(piece.symbol) == 1 and piece.symbol.isalpha()):
        yield "symbol", "must be one letter"
    if isinstance(piece, Activation):
        if sum(n for what, n in piece.pay.items() if what in rules.tagged) > MAX_ITEMS_CHOSEN:
            yield "pay", f"can ask for at most {MAX_ITEMS_CHOSEN} items of the owner's choice"
        uses_event = isinstance(piece, Trigger) and (piece.again or piece.timing == "instead")
        if not (piece.then or piece.pay or uses_event):
            yield "then", 'it does nothing; add effects, as in [{ do = "gain", krones = 1 }]'
    if isinstance(piece, SplitItems) and not 1 <= len(rules.splits[piece.of]) <= MAX_SPLIT:
        yield "of", f"needs 1 to {MAX_SPLIT} items with a `split` for {piece.of}"


def problems_of_entries(rules: Ruleset) -> Iterator[Problem]:
    """Entries that cannot be in one game together."""
    for kind, limit in MAX_OF_KIND.items():
        if len(ids := list(rules.entries(kind))) > limit:
            yield kind, ids[limit], "", f"a game can have at most {limit} of this kind"
    for id in rules.entries("rules").keys() - {BASE}:
        yield "rules", id, "", "a game has only rules.base"
    yield from _shared(
        "id", [*rules.tracks.values(), *rules.items.values(), *rules.all(Tag).values()]
    )
    yield from _shared("symbol", rules.items.values())
    yield from _shared("symbol", rules.colours.values())
    yield from _shared("space", rules.all(Action).values())
    for id, track in rules.tracks.items():
        if id == VP and (track.start or track.max is not None or track.final_vp):
            yield "track", id, "", "VP have no start, max or final_vp; a house_rule can give some"
        elif track.max is not None and track.start > track.max:
            yield "track", id, "start", f"is more than its max of {track.max}"
    if _repeated(scoring.round for scoring in rules.numbers.emperor_scorings):
        yield "rules", BASE, "emperor_scorings", "a round can have only one"


def problems_of_game(rules: Ruleset) -> Iterator[Problem]:
    """What a game cannot do without."""
    numbers = rules.numbers
    for key in sorted(BASE_OPTIONS.keys() - rules.options.keys()):
        yield "options", "", "", f"a game needs the option {key}"
    for id in (KRONES, EMPEROR, VP):
        if id not in rules.tracks:
            yield "track", "", "", Lacking(f"a game needs the track {id!r}", id)
    for space in FACES:
        if space not in rules.actions:
            yield "action", "", "", f"a game needs an action for space {space}"
    if rules.actions and not rules.copyable:
        yield "action", "", "", "a game needs an action with an effect"
    if not any(hotel.side == "night" for hotel in rules.hotels.values()):
        yield "hotel", "", "", 'a game needs a hotel with side = "night"'
    politics = [card.slot for card in rules.politics.values()]
    for slot in Counter(numbers.politics_slots) - Counter(politics):
        yield "politics", "", "", f"there are too few Politics cards for slot {quoted(slot)}"
    tiles = [tile.slot for tile in rules.tiles.values()]
    for slot in Counter(scoring.slot for scoring in numbers.emperor_scorings) - Counter(tiles):
        yield "emperor", "", "", f"there are too few Emperor tiles for slot {quoted(slot)}"
    for kind, shortage in shortages(rules, MIN_SEATS).items():
        yield kind, "", "", shortage


def shortages(rules: Ruleset, players: int) -> Mapping[str, str]:
    """The decks that are too small to set up a game, by kind, each with the reason."""
    numbers, found = rules.numbers, {}
    guests = len(numbers.queue_costs) + players * numbers.starting_guests
    if len(rules.guests) < guests:
        found["guest"] = plural(
            "too few guests: the queue and the starting guests of {n} player take {needed}, "
            "and these packs have {cards}",
            "too few guests: the queue and the starting guests of {n} players take {needed}, "
            "and these packs have {cards}",
            players,
            needed=guests,
            cards=len(rules.guests),
        )
    if len(rules.staff) < (staff := players * numbers.starting_staff):
        found["staff"] = plural(
            "too few Staff cards: the hands of {n} player take {needed}, "
            "and these packs have {cards}",
            "too few Staff cards: the hands of {n} players take {needed}, "
            "and these packs have {cards}",
            players,
            needed=staff,
            cards=len(rules.staff),
        )
    return found


def _shared(field: str, entries: Iterable[Entry]) -> Iterator[Problem]:
    first: dict[object, Entry] = {}
    for entry in entries:
        if (other := first.setdefault(getattr(entry, field), entry)) is not entry:
            problem = f"{other.kind}.{other.id} has the same {field}; change or remove one"
            yield entry.kind, entry.id, "" if field == "id" else field, problem


def _repeated(values: Iterable[int]) -> bool:
    return any(times > 1 for times in Counter(values).values())
