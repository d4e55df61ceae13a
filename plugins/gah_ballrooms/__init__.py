"""Vienna Ballrooms, a module of Let's Waltz!: dancers, ballrooms and rehearsal rooms."""

from gah.plugin import Panel, Register, hookimpl, msg
from gah_ballrooms import counts, extras, floor, scoring, setup, sources, topics
from gah_ballrooms.dancing import Dance, SendDancer
from gah_ballrooms.effects import OpponentDancer, RemoveDancer
from gah_ballrooms.entries import Ballroom, Dancing, RehearsalRoom
from gah_ballrooms.panels import ballrooms, rehearsal


@hookimpl
def gah_register(register: Register) -> None:
    """Add the module to a ruleset."""
    for kind in (Dancing, Ballroom, RehearsalRoom):
        register.kind(kind)
    register.field("guest", "dances", bool, True, lambda *_: ballrooms.CANNOT_DANCE)
    register.effect("send_dancer", SendDancer)
    register.effect("remove_dancer", RemoveDancer)
    register.effect("opponent_dancer", OpponentDancer)
    register.effect("move_dancer", extras.MoveDancer)
    register.effect("score_ballroom", extras.ScoreBallroom)
    register.effect("close_ballroom", extras.CloseBallroom)
    register.count("dancers", counts.Dancers)
    register.count("waiting_dancers", counts.WaitingDancers)
    register.count("ballrooms", counts.Ballrooms)
    register.count("ballroom_vp", counts.BallroomVP)
    for event in topics.EVENTS:
        register.event(event)
    for quantity in topics.QUANTITIES:
        register.quantity(quantity)
    for deed in topics.DEEDS:
        register.deed(deed)

    register.notes(floor.NOTES)
    register.pile(setup.SPARE_BALLROOMS, Ballroom.kind)
    register.pile(setup.SPARE_ROOMS, RehearsalRoom.kind)
    register.pile(setup.ROOMS_ON_OFFER, RehearsalRoom.kind, face_up=True)

    register.setup_check(setup.check_setup)
    register.step("ballrooms", setup.lay_out, after="goals")
    register.step("rehearsal-rooms", setup.pick_rehearsal_rooms, before="first-guests")
    register.step("ballroom-scoring", scoring.score_ballroom, before="next-start-player")
    register.moves(Dance())
    register.key("dance", "d", msg("dance"))
    register.sources(sources.every_source)

    register.panel(Panel("ballrooms", msg("Ballrooms"), ballrooms.draw))
    register.panel(Panel("rehearsal", msg("Rehearsal"), rehearsal.draw))
    register.markers(ballrooms.mark_guests_who_cannot_dance)
    register.outlook(scoring.outlook)
