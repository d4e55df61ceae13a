"""The opponent's last card and its countdown, on the table."""

from collections.abc import Iterator

from gah.plugin import Cell, Marker, Position, Rows, kit, msg, plural, wrap_cells
from gah_official_solo.cards import KIND, PRIVATE_DECK, OfficialCard, card_in_play, character
from gah_official_solo.icons import steps_on

CARD_WIDTH = 19
"""Narrow enough to lie beside its hotel."""
INNER = CARD_WIDTH - 2


def _opponent(position: Position) -> Position | None:
    return next((at for at in position.everyone() if at.seats[at.seat].kind == KIND), None)


def draw(position: Position, width: int) -> Rows:
    """The icons that counted on the last card, and how it comes by Politics and Staff cards."""
    if (opponent := _opponent(position)) is None:
        return []
    colour = f"seat{opponent.seat}"
    if card := card_in_play(opponent):
        icons = [row for line in _icons(opponent, card) for row in kit.wrap(line, INNER)]
        rows = kit.card(msg("Last card"), icons, CARD_WIDTH, colour, entry=card)
    else:
        rows = kit.card(msg("No card yet"), [[]], CARD_WIDTH, colour)
    if face_down := len(opponent.pile(PRIVATE_DECK)):
        staff = plural(
            "{n} Staff card lies face down.", "{n} Staff cards lie face down.", face_down
        )
        rows += kit.paragraph(staff, width, "muted")
    if all(map(opponent.may_claim, position.politics)):  # until then, its markers say it
        return rows
    claims = plural(
        "Claims a Politics card after {n} step on it, whatever the condition.",
        "Claims a Politics card after {n} steps on it, whatever the condition.",
        character(position.rules).countdown,
    )
    return rows + kit.paragraph(claims, width, "muted")


def _icons(opponent: Position, card: OfficialCard) -> Iterator[list[Cell]]:
    rules, level = opponent.rules, opponent.seats[opponent.seat].level
    for guest in card.guests:
        if guest.counts_at(level):
            yield kit.words(guest.brief(rules), f"{guest.colour or ''} bold")
    if card.die and not (card.celebrity and rules.marked_dice):
        yield from wrap_cells((kit.die(rules, face) for face in card.die), INNER)
    else:
        yield kit.words(card.brief_die(rules))
    for action in card.actions:
        if action.counts_at(level):
            yield kit.words(action.effect.brief(rules), "accent")


def markers(position: Position) -> Iterator[Marker]:
    """The steps that are left on each Politics card that the opponent is counting down on."""
    if (opponent := _opponent(position)) is None:
        return
    me = character(position.rules)
    sign = kit.seat_name(position.seats, opponent.seat)[0].text
    for card in position.politics:
        if (steps := steps_on(position, card)) and opponent.may_claim(card):
            left = me.countdown - steps
            meaning = plural(
                "{who} claims this card after {n} more step, whatever its condition.",
                "{who} claims this card after {n} more steps, whatever its condition.",
                left,
                who=me.name,
            )
            text = msg("{marker} in {n}", marker=sign, n=left)
            style = "bad" if left == 1 else f"seat{opponent.seat}"
            yield Marker("politics", card, text, meaning, style)
