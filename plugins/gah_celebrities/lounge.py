"""The lounge: who waits beside each coloured die, and how they come and go."""

from functools import lru_cache
from typing import NamedTuple

from gah.plugin import Event, Facts, Position, Ruleset, Setup, Source, Table, msg
from gah_celebrities.entries import Celebrity, DieBonus, Lounge

NOTES = "celebrities"
STACK = "celebrities"
DISCARDS = "celebrity-discards"
NOBODY = -1

HELP_WORTH = 1.5
"""What a bot reckons a celebrity adds to each turn, in VP. It is no rule."""


class Armchair(NamedTuple):
    """The place in the lounge that belongs to one die."""

    celebrity: str
    chits: int = 0
    host: int = NOBODY
    """The seat that has taken the celebrity this round."""


def armchairs(position: Position) -> dict[str, Armchair]:
    """The armchairs that have a celebrity, by die, from the left."""
    notes = position.notes(NOTES)
    return {die: Armchair(*notes[die]) for die in position.rules.marked_dice if notes.get(die)}


def vp_on(position: Position, armchair: Armchair) -> int:
    """The VP that come with a celebrity: its own and its chits'."""
    rules = position.rules
    chits = armchair.chits * rules.all(Lounge)["rules"].chit_vp
    return rules.all(Celebrity)[armchair.celebrity].vp + chits


def seat_celebrity(table: Table, die: str, armchair: Armchair | None) -> None:
    """Change or empty a die's armchair."""
    table.note(NOTES, die, tuple(armchair or ()))


def _on_offer(position: Position, die: str) -> Armchair | None:
    armchair = armchairs(position).get(die) if die else None
    return armchair if armchair and armchair.host == NOBODY else None


def check_setup(rules: Ruleset, setup: Setup) -> str | None:
    """Another pack may have removed what a game needs."""
    if "rules" not in rules.all(Lounge):
        return msg("Celebrities needs the entry lounge.rules, which a pack has removed.")
    return None


def open_lounge(table: Table) -> None:
    """Shuffle the celebrities and seat the first ones."""
    table.shuffle(STACK, table.rules.all(Celebrity))
    refill(table)


def refill(table: Table) -> None:
    """Seat a new celebrity in each empty armchair."""
    for die in table.rules.marked_dice:
        if die in armchairs(table):
            continue
        if not table.pile(STACK):
            table.shuffle(STACK, table.draw(DISCARDS, len(table.pile(DISCARDS))))
        for celebrity in table.draw(STACK):
            seat_celebrity(table, die, Armchair(celebrity))
            table.emit("celebrity_arrives", {"celebrity": celebrity, "marked": die}, reveals=True)


def welcome(table: Table, event: Event) -> None:
    """A coloured die brings its celebrity, in time for the die's own action."""
    host(table, event.facts["marked"])


def host(table: Table, die: str) -> None:
    """Take the celebrity who waits beside a die, if one does."""
    if (armchair := _on_offer(table, die)) is None:
        return
    celebrity = table.rules.all(Celebrity)[armchair.celebrity]
    seat_celebrity(table, die, Armchair(celebrity.id, host=table.seat))
    table.emit("celebrity", {"celebrity": celebrity.id, "marked": die})
    # Its VP come first, so that a celebrity who adds to VP does not add to its own.
    table.score(vp_on(table, armchair), Source(Celebrity.line, celebrity.name, celebrity.id))
    if table.is_opponent:
        _give_die_bonus(table, die)
    else:
        table.grant(celebrity)


def _give_die_bonus(table: Table, die: str) -> None:
    """At once, because the rest of the opponent's card comes after it."""
    for bonus in table.rules.all(DieBonus).values():
        if bonus.die == die and bonus.opponent in ("", table.seats[table.seat].kind):
            table.gain(bonus.gain, _die_source(table.rules, die))
            for effect in bonus.then:
                effect.resolve(table)


def die_bonus_sources(rules: Ruleset) -> list[Source]:
    """What the score sheet can call an opponent's bonus for a die."""
    return [_die_source(rules, die) for die in rules.marked_dice]


def _die_source(rules: Ruleset, die: str) -> Source:
    return Source(Celebrity.line, _die_name(rules.entries("die")[die].name), die)


@lru_cache(maxsize=64)  # bots play the opponent's turns as they search
def _die_name(colour: str) -> str:
    return msg("{marked} die", marked=colour).named("marked-die")


def die_appeal(position: Position, appeal: int, facts: Facts) -> int:
    """An opponent likes any die that brings a celebrity, and the more VP the better."""
    armchair = _on_offer(position, facts["marked"])
    return appeal + 1 + vp_on(position, armchair) if armchair else appeal


def tidy_lounge(table: Table) -> None:
    """The end of a round: those who were taken leave, and the others earn a chit or give up."""
    celebrities, numbers = table.rules.all(Celebrity), table.rules.all(Lounge)["rules"]
    for seat in table.everyone():
        for id in seat.held(Celebrity.kind):
            seat.revoke(celebrities[id])
    goes_on = table.round < table.rules.numbers.rounds
    for die, armchair in armchairs(table).items():
        facts = {"celebrity": armchair.celebrity}
        if armchair.host != NOBODY or (goes_on and armchair.chits >= numbers.max_chits):
            seat_celebrity(table, die, None)
            table.put_under(DISCARDS, armchair.celebrity)
            table.emit("celebrity_leaves", facts)
        elif goes_on:
            seat_celebrity(table, die, armchair._replace(chits=armchair.chits + 1))
            table.emit("chit", {**facts, "vp": numbers.chit_vp})
    if goes_on:
        refill(table)


def outlook(position: Position) -> float:
    """What a seat's celebrities may still bring in its later turns of this round."""
    turns_left = position.rules.numbers.turns_per_round - len(position.faces_taken)
    return HELP_WORTH * len(position.held(Celebrity.kind)) * turns_left
