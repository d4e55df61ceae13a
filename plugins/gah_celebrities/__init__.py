"""Celebrities, a module of Let's Waltz!: each coloured die brings a helper for the round."""

from gah.plugin import Panel, Register, hookimpl, msg
from gah_celebrities import lounge, panel, vocabulary
from gah_celebrities.entries import Celebrity, DieBonus, Lounge
from gah_celebrities.topics import EVENTS


@hookimpl
def gah_register(register: Register) -> None:
    """Add the module to a ruleset."""
    for kind in (Celebrity, Lounge, DieBonus):
        register.kind(kind)
    for event in EVENTS:
        register.event(event)

    register.effect("welcome_celebrity", vocabulary.WelcomeCelebrity)
    register.effect("swap_celebrity", vocabulary.SwapCelebrity)
    register.count("celebrities", vocabulary.Celebrities)
    register.count("chits", vocabulary.Chits)
    register.notes(lounge.NOTES)
    register.pile(lounge.STACK, Celebrity.kind)
    register.pile(lounge.DISCARDS, Celebrity.kind, face_up=True)

    register.setup_check(lounge.check_setup)
    register.step("lounge", lounge.open_lounge, after="goals")
    register.step("tidy-lounge", lounge.tidy_lounge, before="emperor-scoring")
    register.listener("take_die", lounge.welcome)
    register.adjuster("die_appeal", lounge.die_appeal)

    register.sources(lounge.die_bonus_sources)
    register.panel(Panel("lounge", msg("Lounge"), panel.draw_lounge))
    register.markers(panel.mark_dice)
    register.outlook(lounge.outlook)
