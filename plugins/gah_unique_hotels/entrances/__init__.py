"""The players' entrances: how they are handed out, and the powers that TOML alone cannot give."""

from gah.plugin import Panel, Register, msg
from gah_unique_hotels.entrances import (
    auction,
    counts,
    dice,
    panel,
    private_politics,
    private_tiles,
    tokens,
)
from gah_unique_hotels.entrances.entries import NOTES, Auction, Entrance, EntranceToken
from gah_unique_hotels.entrances.later_hire import LATER_HIRE, tell_later_hire


def add_to(register: Register) -> None:
    """Register all of it."""
    for kind in (Auction, Entrance, EntranceToken):
        register.kind(kind)
    register.notes(NOTES)
    register.panel(Panel("entrance", msg("Entrances"), panel.draw))

    register.pile(auction.SPARE, Entrance.kind)
    register.pile(auction.ON_OFFER, Entrance.kind, face_up=True)
    register.setup_check(auction.check_setup)
    register.step("solo-krones", auction.hand_out_solo_krones, after="supplies")
    register.step("entrances", auction.lay_out, after="draft")
    register.step("auction", auction.hand_out, after="entrances")
    register.outlook(auction.outlook)

    register.moves(private_politics.Achieve())
    register.moves(private_tiles.AskFavour())
    register.step("final-politics", private_politics.score_cards_met, after="final-holdings")
    register.outlook(private_politics.outlook)

    register.effect("spend_token", tokens.SpendToken)
    register.outlook(tokens.outlook)

    register.count("entrance", counts.HasEntrance)
    register.count("bid", counts.WinningBid)
    register.count("pips", dice.Pips)
    register.moves(dice.TurnDie(with_die=True), "die")
    register.moves(dice.TurnDie(with_die=False), "extra_action")
    register.listener("hire", tell_later_hire)

    private = (private_politics.ACHIEVED, private_tiles.FAVOUR)
    for topic in (*auction.EVENTS, *private, tokens.SPENT, dice.TURNED, LATER_HIRE):
        register.event(topic)
