"""The Automa's last card, on the table."""

from gah.plugin import Cell, Position, Rows
from gah_automa.automa import DISCARDS, PRIVATE_STAFF, Automa
from gah_automa.card import AutomaCard, has_dancers


def draw_last_card(position: Position, width: int) -> Rows:
    """The card that it played last, or before that, whose work the Automa is."""
    automa = next((s for s in position.everyone() if s.seats[s.seat].kind == "automa"), None)
    if automa is None:
        return []
    if not position.pile(DISCARDS):
        return [
            [Cell("Rules by Mauro Gibertoni; the 20", "dim")],
            [Cell("card faces are our own design.", "dim")],
        ]
    card = position.rules.all(AutomaCard)[position.pile(DISCARDS)[-1]]
    orders = card.active_icons(position.notes("automa").get("round", 1), Automa.level(automa))
    icons = [
        f"Emperor +{orders.emperor}" if orders.emperor else "",
        f"claims {orders.politics}" if orders.politics else "",
        "hires Staff" if orders.staff else "",
        "dancer" if orders.dancer and has_dancers(position.rules) else "",
    ]
    ref = (card.kind, card.id)
    rows = [
        [Cell(card.top_half(position.rules), card.guest or "bold", card=ref)],
        [Cell("then: ", "dim"), Cell(", ".join(filter(None, icons)) or "nothing", card=ref)],
    ]
    if face_down := len(position.pile(PRIVATE_STAFF)):
        rows.append([Cell(f"Game-end Staff face down: {face_down}", "dim")])
    return rows
