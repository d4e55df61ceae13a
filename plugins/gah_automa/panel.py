"""The Automa's last card, on the table."""

from collections.abc import Iterator

from gah.plugin import EMPEROR, Cell, Position, Rows, kit, msg, plural, wrap_cells
from gah_automa.automa import DISCARDS, PRIVATE_STAFF
from gah_automa.card import AutomaCard, has_dancers
from gah_automa.levels import plays_like

CARD_WIDTH = 19
"""Narrow enough to lie beside its hotel."""
INNER = CARD_WIDTH - 2
CREDIT = msg("Rules by Mauro Gibertoni. The 20 card faces are our own design.")
CLAIMS = msg("It claims Politics cards as its own card says, whatever their condition.")


def draw_last_card(position: Position, width: int) -> Rows:
    """The card that it played last, or before that, whose work the Automa is."""
    automa = next((s for s in position.everyone() if s.seats[s.seat].kind == "automa"), None)
    if automa is None:
        return []
    colour = f"seat{automa.seat}"
    if played := position.pile(DISCARDS):
        card = position.rules.all(AutomaCard)[played[-1]]
        icons = [row for line in _icons(automa, card) for row in kit.wrap(line, INNER)]
        rows = kit.card(msg("Its last card"), icons, CARD_WIDTH, colour, entry=card)
    else:
        rows = kit.card(msg("No card yet"), kit.paragraph(CREDIT, INNER, "dim"), CARD_WIDTH, colour)
    if face_down := len(position.pile(PRIVATE_STAFF)):
        staff = plural(
            "{n} Staff card lies face down.", "{n} Staff cards lie face down.", face_down
        )
        rows += kit.paragraph(staff, width, "muted")
    if not all(map(automa.may_claim, position.politics)):
        rows += kit.paragraph(CLAIMS, width, "muted")
    return rows


def _icons(automa: Position, card: AutomaCard) -> Iterator[list[Cell]]:
    rules = automa.rules
    if card.guest:
        guest = plural(
            "{colour} guest", "{colour} guests", 1, colour=rules.colours[card.guest].name
        )
        yield kit.words(guest, f"{card.guest} bold")
    else:
        yield kit.words(msg("best guest"), "bold")
    if card.guest_dances and has_dancers(rules):
        yield kit.words(msg("who goes dancing"))
    if card.seeks_celebrity and rules.marked_dice:
        yield kit.words(msg("best celebrity"))
    elif len(card.dice) < len(rules.actions):
        yield from wrap_cells((kit.die(rules, face) for face in card.dice), INNER)
    else:
        yield kit.words(msg("fullest space") if card.pick == "max" else msg("emptiest space"))
    icons = card.active_icons(automa.notes("automa").get("round", 1), plays_like(automa))
    yield kit.goods(rules, {EMPEROR: icons.emperor}, "+")
    for id in automa.politics:
        if (politics := rules.politics[id]).slot == icons.politics:
            yield kit.words(msg("claims {card}", card=politics.name), "accent")
    if icons.staff:
        yield kit.words(msg("a Staff card"))
    if icons.dancer and has_dancers(rules):
        yield kit.words(msg("a dancer"))
