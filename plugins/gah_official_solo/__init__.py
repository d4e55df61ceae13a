"""Leopold and Elisabeth, the solo opponents of Let's Waltz!"""

from gah.plugin import Fact, Panel, Register, Topic, hookimpl, msg
from gah_official_solo import icons, panel
from gah_official_solo.cards import DECK, KIND, NOTES, PLAYED, PRIVATE_DECK, Character, OfficialCard
from gah_official_solo.opponent import OfficialOpponent, check_setup


@hookimpl
def gah_register(register: Register) -> None:
    """Add the opponents, their cards, and what the icons on those do."""
    register.kind(Character)
    register.kind(OfficialCard)
    register.effect("politics_step", icons.PoliticsStep)
    register.effect("private_staff", icons.PrivateStaff)
    register.effect("extra_dancer", icons.ExtraDancer)
    register.event(
        Topic("official_card", "", {"card": Fact(OfficialCard.kind)}, msg("{who} drew {card}"))
    )
    register.event(Topic("no_guest", story=msg("{who} had no space for any guest in the queue")))
    register.event(icons.POLITICS_STEP)
    register.pile(DECK, OfficialCard.kind)
    register.pile(PLAYED, OfficialCard.kind, face_up=True)
    register.pile(PRIVATE_DECK, "staff", only=lambda card: card.final is not None)
    register.notes(NOTES)
    register.opponent(KIND, OfficialOpponent())
    register.setup_check(check_setup)
    register.panel(Panel(KIND, msg("Opponent's card"), panel.draw))
    register.markers(panel.markers)
