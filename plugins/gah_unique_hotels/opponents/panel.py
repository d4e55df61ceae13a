"""The opponent's hotel on the table."""

from gah.plugin import Cell, Position, Rows, kit, move, msg, wrap_cells
from gah_unique_hotels.opponents import stars, tolls
from gah_unique_hotels.opponents.entries import Stars, Surcharges, Tolls
from gah_unique_hotels.opponents.hotels import NO_HOTEL, hotel_in_play, opponent_of
from gah_unique_hotels.opponents.markers import COGWHEEL

WIDEST = 60
Lines = list[list[Cell]]


def draw(position: Position, width: int) -> Rows:
    """A card with the rows of each of its parts. What lies on spaces and guests is shown there."""
    if (hotel := hotel_in_play(position)) is NO_HOTEL:
        return []
    width = min(width, WIDEST)
    rows, inner = Lines(), width - 2
    if hotel.reservations:
        rows += _reservations(position, inner)
    if hotel.stars:
        rows += _stars(position, hotel.stars, inner)
    if hotel.surcharges:
        rows += _surcharges(position, hotel.surcharges, inner)
    if hotel.tolls:
        rows += _tolls(position, hotel.tolls, inner)
    return kit.card(hotel.name, rows, width, f"seat{opponent_of(position).seat}", entry=hotel)


def _reservations(position: Position, width: int) -> Lines:
    """The waiting guests with what they lack."""
    rules, cafe = position.rules, opponent_of(position).cafe
    if not cafe:
        return kit.paragraph(msg("All its guests have checked in."), width, "muted")
    rows = Lines()
    for id, lacks in cafe.items():
        guest = rules.guests[id]
        name = kit.words(msg("{guest}, {vp} VP", guest=guest.name, vp=guest.vp), guest.colour)
        line = [Cell(" "), *kit.linked(name, move("deliver", id), guest)]
        order = kit.order(rules, guest.order, width // 2, lacks)
        rows += kit.wrap(
            [*line, Cell(" " * max(1, width - kit.length(line + order))), *order], width
        )
    rule = msg("The item beside the die that you take goes to one of them.")
    return rows + kit.paragraph(rule, width, "muted")


def _stars(position: Position, rule: Stars, width: int) -> Lines:
    """The track, and what it would score next."""
    count, length = stars.cogwheels(position), rule.row_length
    track = []
    for row, vp in enumerate(rule.row_vp):
        filled = max(0, min(length, count - row * length))
        is_last = 0 < count - row * length <= length
        cogwheels = f" {COGWHEEL * filled}{'·' * (length - filled)} "
        prize = kit.words(msg("{vp} VP", vp=vp), "bold" if is_last else "muted")
        track.append([Cell(cogwheels, "accent bold on:floor"), Cell(" "), *prize])
    rows = wrap_cells(track, width, gap="  ")
    if rounds := stars.scorings_left(position):
        scores = msg("Scores {vp} VP after round {round}.", vp=rule.vp(count), round=rounds[0])
        rows += kit.paragraph(scores, width)
    how = msg(
        "Each of its Politics steps adds a cogwheel ({sign}). "
        "Each floor or column that you fill removes one.",
        sign=COGWHEEL,
    )
    return rows + kit.paragraph(how, width, "muted")


def _surcharges(position: Position, rule: Surcharges, width: int) -> Lines:
    terms = msg(
        "A cogwheel ({sign}) passes from a room that it fills to the newest guest, who then costs "
        "you {krones} more. It scores {vp} VP if it takes that guest, or nobody does.",
        krones=position.rules.krones(rule.krones),
        sign=COGWHEEL,
        vp=rule.vp,
    )
    return kit.paragraph(terms, width)


def _tolls(position: Position, rule: Tolls, width: int) -> Lines:
    """The terms, and the way past when it is open."""
    terms = msg(
        "Each die that it takes leaves a cogwheel ({sign}). Using that space costs you {krones}, "
        "and it scores {vp} VP for each cogwheel there.",
        krones=position.rules.krones(rule.krones),
        sign=COGWHEEL,
        vp=rule.vp,
    )
    rows = kit.paragraph(terms, width)
    if position.tally(tolls.TOLL_FREE, "turn"):
        rows += kit.paragraph(msg("No tolls this turn"), width, "good")
    elif any(tolls.Dodge(with_die=with_die).moves(position) for with_die in (True, False)):
        dodge = kit.words(msg("Dodge the tolls: lose {vp} VP", vp=rule.penalty), "bad")
        rows += kit.wrap([Cell(" "), *kit.linked(dodge, tolls.DODGE)], width)
    return rows
