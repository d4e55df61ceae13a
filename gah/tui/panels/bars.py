"""The lines above and below the table."""

from gah.tui.paint import Line, Run, joined, length, restyled, spread
from gah.tui.panels import spots
from gah.tui.panels.hotels import standing
from gah.tui.panels.scene import Drawing, Scene, Tableau


def _rounds(tableau: Tableau, *, in_full: bool) -> Line:
    numbers, now = tableau.rules.numbers, tableau.table.round
    scored = [scoring.round for scoring in numbers.emperor_scorings]
    if not in_full:
        return [Run(f"Round {now}/{numbers.rounds}{'*' * (now in scored)}", "accent bold")]
    line = [Run("Round", "accent bold")]
    for round in range(1, numbers.rounds + 1):
        text = f"[{round}]" if round == now else str(round)
        style = "accent bold" if round == now else "muted"
        line.append(Run(f" {text}{'*' * (round in scored)}", style))
    return line


def _seat(tableau: Tableau, seat: int, detail: int, name_width: int) -> Line:
    player = tableau.table.players[seat]
    line = [tableau.short_name(seat, name_width, "bold"), Run(": ", "muted")]
    if not detail:
        return [*line, Run(str(player.vp), "bold")]
    line += standing(tableau, player)
    return line + [Run("  Emp ", "muted"), Run(str(player.emperor), "bold")] * (detail > 1)


def draw_header(scene: Scene, width: int, height: int) -> Drawing:
    """The round, the scores and whether the game is saved, in as much detail as fits."""
    tableau, status = scene.tableau, [Run(" "), *scene.status, Run(" ")]
    for flourish, detail, name_width in (
        *((2, 2, 24), (1, 2, 24), (0, 2, 24), (0, 2, 10), (1, 1, 10), (0, 1, 10)),
        *((0, 0, 10), (0, 0, 6), (0, 0, 3)),
    ):
        parts = [[Run("Grand Austria Hotel", "bold")]] * (flourish > 1)
        parts += [_rounds(tableau, in_full=flourish > 0)]
        parts += [_seat(tableau, tableau.me.seat, 2, name_width)]
        parts += [_seat(tableau, seat, detail, name_width) for seat in tableau.rivals]
        line = [Run(" "), *joined(parts, "   ")]
        if length(line) + length(status) <= width:
            break
    line = restyled(line, "", spots.command("scores"))
    return Drawing([], [restyled(spread(line, status, width), "surface")])


def draw_footer(scene: Scene, width: int, height: int) -> Drawing:
    """The keys that do something now. The last two are always there, and the rest as they fit."""
    parts = [
        restyled(
            [Run(scene.keys[action], "accent bold"), Run(f" {word}", "muted")],
            "",
            spots.command(action),
        )
        for action, word in scene.hints
    ]
    left, right = parts[:-2], [*joined(parts[-2:], "  "), Run(" ")]
    while left and length(joined(left, "  ")) + length(right) + 3 > width:
        left.pop()
    return Drawing([], [restyled(spread([Run(" "), *joined(left, "  ")], right, width), "surface")])
