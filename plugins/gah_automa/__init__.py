"""The Automa: Mauro Gibertoni's solo opponent, with a deck of this edition's own design."""

from gah.plugin import EMPEROR, Facts, Panel, Position, Register, Ruleset, Setup, hookimpl, msg
from gah_automa.automa import DECK, DISCARDS, PRIVATE_STAFF, Automa
from gah_automa.card import AutomaCard, AutomaSetup
from gah_automa.levels import AutomaLevel
from gah_automa.panel import draw_last_card
from gah_automa.topics import EVENTS


@hookimpl
def gah_register(register: Register) -> None:
    """Add the Automa as the seat `automa:LEVEL`."""
    register.kind(AutomaCard)
    register.kind(AutomaSetup)
    register.kind(AutomaLevel)
    register.opponent("automa", Automa())
    register.notes("automa")
    register.pile(DECK, AutomaCard.kind)
    register.pile(DISCARDS, AutomaCard.kind, face_up=True)
    register.pile(PRIVATE_STAFF, "staff", only=lambda card: card.final is not None)
    for event in EVENTS:
        register.event(event)
    register.adjuster("group_bonus", _yellow_bonus)
    register.setup_check(_check_deck)
    register.panel(Panel("automa", msg("Automa's last card"), draw_last_card))


def _yellow_bonus(position: Position, amount: int, facts: Facts) -> int:
    colour = position.rules.colours[facts["colour"]]
    if position.seats[position.seat].kind == "automa" and colour.pays == EMPEROR:
        if position.option("automa.yellow-bonus") == "on":
            return colour.bonus(facts["size"])
    return amount


def _check_deck(rules: Ruleset, setup: Setup) -> str | None:
    if any(seat.kind == "automa" for seat in setup.seats):
        if not rules.all(AutomaCard) or "rules" not in rules.all(AutomaSetup):
            return msg("The Automa needs a card and automa_setup.rules, which a pack has removed.")
    return None
