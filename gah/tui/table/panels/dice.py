"""The Action spaces, each drawn as the face of its dice."""

from collections.abc import Iterator

from textual.geometry import Region

from gah.engine.model.entries import EMPEROR
from gah.kit import signs
from gah.kit.canvas import Canvas
from gah.kit.counters import FACE_HEIGHT, die, die_face, price
from gah.kit.lines import Cell, Line, Rows, flow, in_a_row, length, styled, widest, words
from gah.kit.wording import action_names
from gah.session import SpaceView
from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.panels.panel import Sign, TablePanel, key

ONE_ROW = 54
"""From this width on, a panel that can choose its height has all six spaces side by side."""
PITCH = FACE_HEIGHT + 1


class DicePanel(TablePanel):
    """Beside each face: how many dice lie there, the coloured ones, and any fee or marker."""

    NAME = spots.DICE
    KEYS = (
        *(key(str(n), f"die({n})", msg("go to die {n}", n=n), id=f"die_{n}") for n in range(1, 7)),
        key("b", "boost", msg("boost"), msg("Pay to make the die one stronger")),
    )

    _rolled = 1.0

    def roll(self, progress: float) -> None:
        """Show the dice on their way, from 0 to 1. They come to rest space by space."""
        self._rolled = progress
        self.repaint()

    def inputs(self) -> object:
        return super().inputs(), self.shown.boosted

    def signs(self) -> Iterator[Sign]:
        rules = self.shown.table.rules
        yield [Cell(f"{signs.TIMES}3", "accent bold")], msg("the dice on a space: its strength")
        yield [Cell("3+1", "accent bold")], msg("the same with a boost")
        yield [Cell(signs.CROWN)], rules.tracks[EMPEROR].many
        for id in rules.marked_dice:
            name = rules.entries("die")[id].name
            chip = die(rules, marked=id)
            yield (
                [Cell(signs.PIP + chip.text.lstrip(), chip.style)],
                msg("the {colour} die lies here", colour=name),
            )

    def lay_out(self, width: int, height: int) -> Rows:
        spaces = self.shown.table.spaces
        is_low = 0 < height < 2 * PITCH
        across = len(spaces) if is_low or width >= ONE_ROW else -(-len(spaces) // 2)
        top, pitch = 0 if is_low else 1, min(16, (width + 1) // across)
        legend = [] if is_low else flow(self._legend(), width, "  ")
        bottom = top + PITCH * -(-len(spaces) // across)
        canvas = Canvas(width, bottom + len(legend))
        if top:
            keys = [self.shown.keys.get(f"die({n})") for n in (min(spaces), max(spaces))]
            hint = words(f"{keys[0]}-{keys[1]}" if all(keys) else "", "muted")
            canvas.line(0, 0, in_a_row([self.heading(msg("Actions")), hint]))
        named_to = 0
        for index, space in enumerate(spaces.values()):
            row, column = divmod(index, across)
            x = column * pitch
            area = Region(x, top + row * PITCH, min(pitch, width - x), PITCH)
            self._space(canvas, space, area)
            named_to = self._caption(canvas, space, area, max(x, named_to + 1) if column else x)
        canvas.put(0, bottom, legend)
        return self.finished(canvas)

    def _legend(self) -> Iterator[Line]:
        """Who or what comes with each coloured die."""
        table = self.shown.table
        for space in table.spaces.values():
            for id in filter(None, space.dice):
                if marks := self.marks("die", id):
                    yield [die(table.rules, space.number, id), Cell(" "), *marks]

    def _space(self, canvas: Canvas, space: SpaceView, area: Region) -> None:
        spot, (x, y, width, _) = spots.die(space), area
        face_width = 7 if width >= 11 else 5
        self.spots[spot] = Region(x, y, face_width, PITCH)
        if self._rolled * 7 < space.number:
            tumbling = (space.number * 5 + int(self._rolled * 14) * (space.number % 4 + 1)) % 6 + 1
            canvas.put(x, y, die_face(tumbling, face_width, "on:die/glow"))
        else:
            self._face(canvas, space, x, y, face_width)
            margin = 1 if width - face_width > 4 else 0
            side = Region(x + face_width + margin, y, width - face_width - margin, FACE_HEIGHT)
            self._beside(canvas, space, side)

    def _caption(self, canvas: Canvas, space: SpaceView, area: Region, x: int) -> int:
        """Return where it ends. One that needs the gap as well moves the next aside."""
        is_lit = spots.die(space) in self.shown.lit
        style = "accent bold" if self._is_in_hand(space) else "" if is_lit else "muted"
        names, room = list(action_names(self.shown.table.rules, space.action)), area.right - x
        name = widest(room - 1, *names) or widest(room, *names)
        return canvas.line(x, area.y + FACE_HEIGHT, styled(name, style))

    def _is_in_hand(self, space: SpaceView) -> bool:
        return any(self.is_chosen(spots.die(space, die)) for die in ("", *space.dice))

    def _face(self, canvas: Canvas, space: SpaceView, x: int, y: int, width: int) -> None:
        spot = spots.die(space)
        style = "on:die" if space.dice or spot in self.shown.lit else "dim on:card"
        canvas.put(
            x, y, die_face(space.number, width, "on:accent" if self._is_in_hand(space) else style)
        )
        if spot == self.shown.cursor:
            canvas.text(x, y + 1, signs.CURSOR, "bold")
            canvas.text(x + width - 1, y + 1, signs.CURSOR_END, "bold")
        elif spot in self.shown.picked:
            canvas.text(x, y + 1, signs.TICK, "bold")

    def _beside(self, canvas: Canvas, space: SpaceView, area: Region) -> None:
        rules, count = self.shown.table.rules, len(space.dice)
        is_lit = any(spots.space_of(spot) == space.number for spot in self.shown.lit)
        texts = [f"{signs.TIMES}{count}", str(count)]
        if space.number in self.shown.boosted and count:
            texts = [f"{signs.TIMES}{count}+1", f"{count}+1", "+1"]
        style = "accent bold" if is_lit and count else "muted"
        number = widest(area.width, *([Cell(text, style)] for text in texts))
        fee = price(rules, space.fee) if space.fee else []
        fee = widest(area.width, fee, [Cell(cell.text.replace(" ", "")) for cell in fee])
        marks = self.marks("space", str(space.number))
        canvas.line(area.x, area.y, number)
        dice = self._marked_dice(canvas, space, Region(area.x, area.y + 1, area.width, 1))
        canvas.line(area.x, area.y + 2, styled(fee, "muted"))
        if marks:
            _put_marks(canvas, marks, area, {2: length(fee), 1: dice, 0: length(number)})

    def _marked_dice(self, canvas: Canvas, space: SpaceView, area: Region) -> int:
        """Return the cells that they take."""
        marked = [id for id in space.dice if id]
        is_narrow, x = 3 * len(marked) >= area.width, area.x
        for id in marked[: area.width]:
            chip, spot = die(self.shown.table.rules, marked=id), spots.die(space, id)
            letter = chip.text.strip()
            is_chosen = spot != spots.die(space) and self.is_chosen(spot)
            if is_narrow and 2 * len(marked) >= area.width:
                text = signs.CURSOR if is_chosen else letter
            else:  # with a pip, or it would look like a room
                text = (
                    (signs.CURSOR if is_chosen else signs.PIP) + letter + ("" if is_narrow else " ")
                )
            chip = Cell(text, chip.style)
            if spot != spots.die(space):
                self.spots[spot] = Region(x, area.y, length([chip]), 1)
            x = canvas.line(x, area.y, [chip])
        return x - area.x


def _put_marks(canvas: Canvas, marks: Line, area: Region, taken: dict[int, int]) -> None:
    """In the first of some rows with room: apart from what is there, or else close behind it."""
    for line, gap in ((marks, 1), (marks, 0), ([Cell("!", "bad bold")], 0)):
        for row, cells in taken.items():
            if (x := cells and cells + gap) + length(line) <= area.width:
                canvas.line(area.x + x, area.y + row, line)
                return
