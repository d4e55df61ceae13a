"""Leopold and Elisabeth, the solo opponents of Let's Waltz!"""

from gah.plugin import Fact, Panel, Register, Topic, hookimpl
from gah_official_solo import icons, panel
from gah_official_solo.cards import DECK, KIND, NOTES, PLAYED, PRIVATE_DECK, Card, Character
from gah_official_solo.opponent import Official, check_setup


@hookimpl
def gah_register(register: Register) -> None:
    """Add the opponents, their cards, and what the icons on those do."""
    register.kind(Character)
    register.kind(Card)
    register.effect("politics_step", icons.PoliticsStep)
    register.effect("private_staff", icons.PrivateStaff)
    register.effect("extra_dancer", icons.ExtraDancer)
    register.event(Topic("official_card", "", {"card": Fact(Card.kind)}, "{who} drew {card}"))
    register.event(Topic("no_guest", story="{who} had no space for any guest in the queue"))
    register.event(icons.POLITICS_STEP)
    register.pile(DECK, Card.kind)
    register.pile(PLAYED, Card.kind, face_up=True)
    register.pile(PRIVATE_DECK, "staff", only=lambda card: card.final is not None)
    register.notes(NOTES)
    register.opponent(KIND, Official())
    register.setup_check(check_setup)
    register.panel(Panel(KIND, "Opponent's card", panel.draw))
    register.markers(panel.markers)
