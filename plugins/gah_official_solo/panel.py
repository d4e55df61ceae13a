"""The opponent's last card and its countdown, on the table."""

from collections.abc import Iterator

from gah.plugin import Cell, Marker, Position, Rows, counted, wrap_cells
from gah_official_solo.cards import KIND, PRIVATE_DECK, OfficialCard, card_in_play, character
from gah_official_solo.icons import numeral, steps_on


def _opponent(position: Position) -> Position | None:
    return next((at for at in position.everyone() if at.seats[at.seat].kind == KIND), None)


def draw(position: Position, width: int) -> Rows:
    """The icons that counted on the last card, the countdown and the Staff cards."""
    if (opponent := _opponent(position)) is None:
        return []
    if card := card_in_play(opponent):
        first, *others = _icons(opponent, card)
        name = Cell(f"{card.name}: ", "bold", card=(card.kind, card.id))
        rows = wrap_cells([[name, first], *others], width, gap=", ")
    else:
        rows = [[Cell("No card drawn yet", "dim")]]
    staff = f"{len(opponent.staff)} face up, {len(opponent.pile(PRIVATE_DECK))} face down"
    rows += wrap_cells(_countdown(opponent), width, Cell("Politics ", "dim"), "  ")
    return [*rows, [Cell("Staff    ", "dim"), Cell(staff)]]


def _icons(opponent: Position, card: OfficialCard) -> Iterator[Cell]:
    rules, level = opponent.rules, opponent.seats[opponent.seat].level
    for guest in card.guests:
        if guest.counts_at(level):
            yield Cell(guest.brief(rules), guest.colour or "")
    yield Cell(card.brief_die(rules))
    for action in card.actions:
        if action.counts_at(level) and (text := action.effect.brief(rules)):
            yield Cell(text, "accent")
    yield Cell(f"hand {card.hand}", "dim")


def _countdown(opponent: Position) -> Iterator[Cell]:
    rules = opponent.rules
    for card, claims in opponent.politics.items():
        steps = steps_on(opponent, card)
        if opponent.seat in claims:
            text, style = "claimed", f"seat{opponent.seat}"
        elif steps:
            text, style = numeral(rules, steps), _urgency(opponent, steps)
        else:
            text, style = "-", "dim"
        yield Cell(f"{rules.politics[card].slot} {text}", style, card=("politics", card))


def _urgency(position: Position, steps: int) -> str:
    return "bad" if steps + 1 == character(position.rules).countdown else "accent"


def markers(position: Position) -> Iterator[Marker]:
    """The numeral on each Politics card that the opponent is counting down on."""
    if (opponent := _opponent(position)) is None:
        return
    me = character(position.rules)
    for card in position.politics:
        if (steps := steps_on(position, card)) and opponent.may_claim(card):
            left = counted(me.countdown - steps, "more step")
            meaning = f"{me.name} claims this card after {left}."
            text = f"{me.name[:1]}:{numeral(position.rules, steps)}"
            yield Marker("politics", card, text, meaning, _urgency(position, steps))
