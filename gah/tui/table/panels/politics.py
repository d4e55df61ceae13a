"""The Politics cards, as races."""

from collections.abc import Iterator
from itertools import product

from textual.geometry import Region

from gah.kit import signs
from gah.kit.counters import marker
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    in_a_row,
    length,
    padded,
    paragraph,
    shortened,
    spread,
    styled,
    words,
)
from gah.kit.tracks import bar
from gah.session import PoliticsRace
from gah.text import msg, sentence, tr
from gah.tui.table.choosing import spots
from gah.tui.table.panels.panel import Sign, TablePanel, key

SHORTEST_BAR, LONGEST_BAR = 3, 14


class PoliticsPanel(TablePanel):
    """Each card with your progress, the VP of its next place, and who has claimed it."""

    NAME = spots.POLITICS
    KEYS = (
        key("p", "bring('politics')", msg("Politics"), msg("Go to the Politics cards"), "politics"),
    )

    def signs(self) -> Iterator[Sign]:
        progress = [*bar(2, 6, 4), Cell(" 2/6")]
        yield progress, msg("your way to a Politics card, before the VP of its next place")
        yield [Cell(signs.TICK, "good"), marker(1)], msg("who has claimed the card")

    def lay_out(self, width: int, height: int) -> Rows:
        races = list(self.shown.table.politics.values())
        heading = [Cell(" "), *self.heading(msg("Politics"), "bring('politics')")]
        # Where it is tight, the unit stands once, over its column. A bar is given up last.
        for bar_room, is_tight in product((SHORTEST_BAR + 1, 0), (False, True)):
            standings = [self._standing(race, is_tight=is_tight) for race in races]
            figures = max(map(length, standings), default=0)
            room = width - figures - 1 - bar_room
            heads = [self._head(race, room) for race in races]
            if all(len(head) == 1 and signs.ELLIPSIS not in head[0][1].text for head in heads):
                break
        rows = [spread(heading, words(msg("VP"), "muted") if is_tight else [], width)]
        names = max((length(head[0]) for head in heads), default=0)
        for race, head, standing in zip(races, heads, standings, strict=True):
            spot, room = spots.politics(race.id), width - names - figures - 2
            reached, needed = race.progress[self.shown.table.seat]
            if room >= SHORTEST_BAR:
                progress = bar(reached, needed, min(room, LONGEST_BAR))
                standing = [*progress, Cell(" " * (figures + 1 - length(standing))), *standing]
            lines = [spread(head[0], standing, width), *head[1:]]
            if room < SHORTEST_BAR:
                lines[0] = _as_bar(lines[0], width * min(reached, needed) // max(1, needed))
            if self._is_roomy:
                condition = sentence(race.card.brief(self.shown.table.rules))
                lines += [[Cell(" "), *row] for row in paragraph(condition, width - 1, "muted")]
            self.spots[spot] = Region(0, len(rows), width, len(lines))
            paper = "on:chosen" if self.is_chosen(spot) else ""
            rows += [styled(padded(line, width), paper) for line in lines]
        return rows

    @property
    def _is_roomy(self) -> bool:
        """Whether the style sheet has left it rows for each condition in full."""
        return bool(self.styles.min_height and self.styles.min_height.value)

    def _head(self, race: PoliticsRace, width: int) -> list[Line]:
        """Its name, and after it or under it the seats that have claimed it and any markers."""
        name = [self.pointer(spots.politics(race.id)), Cell(shortened(race.card.name, width - 1))]
        claims = [Cell(signs.TICK, "good"), *map(marker, race.claims)] if race.claims else []
        others = in_a_row([claims, self.marks("politics", race.id)])
        if length(in_a_row([name, others])) <= width:
            return [in_a_row([name, others])]
        return [name, [Cell("  "), *others]]

    def _standing(self, race: PoliticsRace, *, is_tight: bool) -> Line:
        seat = self.shown.table.seat
        if seat in race.claims:
            return words(msg("yours"), "good")
        if race.next_vp is None:
            return words(msg("full"), "muted")
        reached, needed = race.progress[seat]
        progress = Cell(f"{reached}/{needed} ", "good bold" if reached >= needed else "")
        vp = f"{race.next_vp:2}" if is_tight else tr("{vp} VP", vp=race.next_vp).rjust(5)
        return [progress, Cell(vp, "accent bold")]


def _as_bar(line: Line, filled: int) -> Line:
    """Where there is no room for a bar beside it, the row itself fills up."""
    cells, x = [], 0
    for cell in line:
        for character in cell.text:
            cells.append(
                Cell(character, f"{cell.style} on:accent/shade" if x < filled else cell.style)
            )
            x += length(cells[-1:])
    return cells
