"""The Start Player module of Let's Waltz!: clockwise turns and the skeleton key."""

from gah.plugin import Panel, Register, hookimpl, msg
from gah_start_player import order, panel
from gah_start_player.key import KEY_DEED, KEY_TAKEN, NOTES, GrabKey, HoldsKey, Key, TakeKey


@hookimpl
def gah_register(register: Register) -> None:
    """Replace the turn order, and offer the key beside the dice."""
    register.kind(Key)
    register.notes(NOTES)
    register.event(KEY_TAKEN)
    register.deed(KEY_DEED)
    register.effect("take_key", GrabKey)
    register.count("key", HoldsKey)
    register.moves(TakeKey(), "die")
    register.step("starting-krones", order.hand_out_krones, after="supplies")
    register.step("clockwise-order", order.deal_turn_order, instead="turn-order")
    register.step("key-holder-starts", order.pass_start_player, instead="next-start-player")
    register.setup_check(order.check_setup)
    register.panel(Panel("key", msg("Skeleton key"), panel.draw))
