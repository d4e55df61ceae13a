"""Things that fill up or are moved along."""

from collections.abc import Mapping, Sequence

from gah.engine.runtime.panels import Cell
from gah.kit import signs
from gah.kit.counters import marker
from gah.kit.lines import Line, centred, styled


def bar(reached: int, needed: int, width: int) -> Line:
    """Progress. It is full only once the goal is reached, and empty only before the first step."""
    if reached >= needed:
        return [Cell("━" * width, "good")]
    filled = max(1, width * reached // needed) if reached > 0 else 0
    return [Cell("━" * filled, "accent"), Cell("─" * (width - filled), "frame")]


def track(spaces: Sequence[str], disks: Mapping[int, int], width: int) -> list[Line]:
    """Numbered spaces, each given by its colour, over a row with each seat's disk on its space.

    Where the width is short only the ends of a stretch are numbered, and where it is shorter
    still, only the part with the first disk is drawn.
    """
    pitch = max(2, min(5, width // len(spaces)))
    count = min(len(spaces), width // pitch)
    first = max(0, min(next(iter(disks.values()), 0) - count // 2, len(spaces) - count))
    shown = range(first, first + count)
    texts = [str(space).center(pitch - 1) + " " for space in shown]
    if sum(map(len, texts)) > width:
        texts[-1] = texts[-1].rstrip()
    if sum(map(len, texts)) > width:
        texts = [_in_short(spaces, space, shown).center(pitch)[:pitch] for space in shown]
    colours = (spaces[space] or "muted" for space in shown)
    numbers = [Cell(text, f"{c} on:{c}/shade") for text, c in zip(texts, colours, strict=True)]
    return [numbers, _disks(disks, first, texts)]


def _in_short(spaces: Sequence[str], space: int, shown: range) -> str:
    begins = space == shown[0] or spaces[space] != spaces[space - 1]
    return str(space) if len(str(space)) == 1 or begins or space == shown[-1] else "·"


def _disks(disks: Mapping[int, int], first: int, texts: Sequence[str]) -> Line:
    """Disks that crowd a space stand side by side, and push those after them along."""
    row = [Cell(" ")] * sum(map(len, texts))
    ordered = sorted(disks, key=disks.__getitem__)
    free = 0
    for number, seat in enumerate(ordered):
        space = max(0, min(disks[seat] - first, len(texts) - 1))
        middle = sum(map(len, texts[:space])) + len(texts[space].rstrip()) - 1
        x = min(max(free, middle), len(row) - len(ordered) + number)
        row[x], free = marker(seat), x + 1
    return row


def place(seat: int | None, width: int = 3) -> Line:
    """A place that one seat's piece can stand on, taken or free."""
    if seat is None:
        return styled(centred([Cell("○", "muted")], width), "on:floor")
    return styled(centred([Cell(signs.SEATS[seat], "bold")], width), f"on:seat{seat}")
