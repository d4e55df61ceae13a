"""Who starts with what, and who plays when."""

from gah.plugin import KRONES, Ruleset, Setup, Table, msg
from gah_start_player.key import NOBODY, NOTES, Key, holder, key_of


def check_setup(rules: Ruleset, setup: Setup) -> str | None:
    """A solo opponent has no rule for the key."""
    if any(seat.is_opponent for seat in setup.seats):
        return msg("Start Player is not for solo play: it needs two or more humans or bots.")
    if not rules.all(Key):
        return msg("Start Player needs its skeleton key, which one of these packs removes.")
    return None


def hand_out_krones(table: Table) -> None:
    """The later seats get more, as they no longer get two turns in a row."""
    for seat, krones in zip(table.everyone(), key_of(table.rules).starting_krones, strict=False):
        seat.set_stock(KRONES, krones)


def deal_turn_order(table: Table) -> None:
    """Clockwise, once for each turn."""
    table.set_turn_order(table.clockwise() * table.rules.numbers.turns_per_round)


def pass_start_player(table: Table) -> None:
    """The key's holder starts the next round. If it has none, the start player stays."""
    seat = holder(table)
    table.note(NOTES, "holder", NOBODY)
    if seat not in (NOBODY, table.start_player) and table.round < table.rules.numbers.rounds:
        table.at(seat).become_start_player()
        table.at(seat).emit("start_player")
