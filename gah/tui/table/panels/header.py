"""The line above the table: the round, whose turn it is, the scores, and whether all is saved."""

from collections.abc import Iterator

from textual.geometry import Region

from gah.engine.model.entries import KRONES
from gah.kit import signs
from gah.kit.counters import marker
from gah.kit.lines import Cell, Line, Rows, in_a_row, length, shortened, spread, styled, words
from gah.session import SeatView
from gah.text import msg, tr
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.display import Display
from gah.tui.table.panels.panel import Sign, TablePanel, key

# From the fullest to the barest: rounds, turn order, the width of your name and of the others'.
DETAILS = (
    (2, 2, 24, 24),
    (2, 1, 24, 24),
    (1, 1, 24, 24),
    (1, 1, 12, 12),
    (1, 0, 12, 12),
    (1, 1, 12, 0),
    (1, 0, 12, 0),
    (1, 0, 0, 0),
    (1, -1, 0, 0),
    (0, -1, 0, 0),
)


class HeaderPanel(TablePanel, can_focus=False):
    """It gives up detail until it fits."""

    NAME = spots.HEADER
    KEYS = (
        key(
            "z",
            "scores",
            msg("scores"),
            msg("With the final score if the game ended now"),
            show=True,
        ),
        key("n", "save_as", msg("save under a name")),
        key(
            "ctrl+s",
            "save_elsewhere",
            msg("save to another place"),
            msg("A copy in a folder of your choice"),
        ),
    )

    def __init__(self, shown: Display) -> None:
        super().__init__(shown)
        self.set_class(bool(shown.table.goals), "-goals", update=False)

    def inputs(self) -> object:
        return self.shown.table, self._status()

    def signs(self) -> Iterator[Sign]:
        table = self.shown.table
        for player in table.players:
            yield [marker(player.seat)], player.name
        yield [Cell(f"3{signs.CROWN}", "muted")], msg("a round that ends with an Emperor scoring")
        yield self._turn_marker(0, is_on=True), msg("the turn under way, among this round's turns")
        yield self._turn_marker(0, is_over=True), msg("a turn that has been taken")
        yield words(msg("VP")), msg("victory points; the most win")
        yield words(table.rules.tracks[KRONES].short), msg("krones, your money")
        if table.goals:
            from gah.tui.table.panels.stars import star_signs

            yield from star_signs()

    def score_of(self, seat: int) -> Spot:
        """Where a seat's VP stand."""
        return Spot(spots.COMMAND, "scores", ("seat", str(seat)))

    def lay_out(self, width: int, height: int) -> Rows:
        table, status = self.shown.table, self._status()
        for rounds, turns, mine, theirs in DETAILS:
            left = [Cell(" "), *in_a_row([self._rounds(rounds), self._turns(turns)], "  ")]
            chips = [self._chip(p, mine if p is table.me else theirs) for p in table.players]
            right = [*in_a_row([*chips, status]), Cell(" ")]
            if length(left) + length(right) < width:
                break
        else:  # a terminal that is narrower than the table still tells the viewer's own score
            chips, status = [self._chip(p, 0) if p is table.me else [] for p in table.players], []
            right = in_a_row(chips)
            right = right if length(left) + length(right) < width else []
            left = left if length(left) <= width else []
        x = width - length(right)
        for player, chip in zip(table.players, chips, strict=True):
            self.spots[self.score_of(player.seat)] = Region(x, 0, length(chip), 1)
            x += length(chip) + 1
        if notices := self.shown.notices:
            action = "save_elsewhere" if notices.unsaved else "save_as"
            self.spots[spots.command(action)] = Region(x, 0, length(status), 1)
        return [spread(left, right, width), *self._goals(width)]

    def _goals(self, width: int) -> Rows:
        if not self.shown.table.goals:
            return ()
        from gah.tui.table.panels.stars import TO_THE_BOARD, star_rows

        rows = star_rows(self.shown, width, self.app.size.height)
        self.spots[TO_THE_BOARD] = Region(0, 1, width, len(rows))
        return rows

    def _rounds(self, detail: int) -> Line:
        table = self.shown.table
        numbers = table.rules.numbers
        scored = {scoring.round: signs.CROWN for scoring in numbers.emperor_scorings}
        if detail < 2:
            now = f"{table.round}/{numbers.rounds}{scored.get(table.round, '')}"
            return words(tr("Round {round}", round=now) if detail else now, "accent bold")
        line = [*words(msg("Round"), "muted"), Cell(" ")]
        for round in range(1, numbers.rounds + 1):
            text = f"{round}{scored.get(round, '')}"
            if round == table.round:
                line.append(Cell(f"[{text}]", "bold on:accent"))
            else:
                line.append(Cell(f" {text} ", "muted"))
        return line

    @staticmethod
    def _turn_marker(seat: int, *, is_on: bool = False, is_over: bool = False) -> Line:
        if is_on:
            return [Cell(f"[{signs.SEATS[seat]}]", f"bold on:seat{seat}")]
        return [Cell(signs.TICK, f"seat{seat} dim") if is_over else marker(seat)]

    def _turns(self, detail: int) -> Line:
        table = self.shown.table
        if detail < 0 or not table.turn_order:
            return []
        places = []
        for place in table.turn_order:
            line = self._turn_marker(place.seat, is_on=place.is_on, is_over=place.is_covered)
            if detail > 1:
                name = shortened(table.seats[place.seat].name, 12)
                line += [Cell(f" {name} ", f"seat{place.seat} {'bold' if place.is_on else 'dim'}")]
            places.append(line)
        label = words(msg("Turns"), "muted") if detail else []
        return in_a_row([label, in_a_row(places, " " if detail else "")])

    def _chip(self, player: SeatView, name_width: int) -> Line:
        table = self.shown.table
        parts = [[Cell(signs.SEATS[player.seat])], words(shortened(player.name, name_width))]
        parts.append(words(msg("{vp} VP", vp=player.vp)))
        if player is table.me or (name_width > 12 and not player.is_opponent):
            purse = {KRONES: player.krones, **player.tracks}
            parts += [
                words(table.rules.describe_goods({w: n}, brief=True)) for w, n in purse.items()
            ]
        return styled([Cell(" "), *in_a_row(parts), Cell(" ")], f"bold on:seat{player.seat}")

    def _status(self) -> Line:
        if (notices := self.shown.notices) is None:
            return []
        if notices.unsaved:
            return words(f" {tr('not saved')} ", "bold on:bad")
        return words(msg("assisted"), "muted") if notices.assisted else words(msg("saved"), "good")
