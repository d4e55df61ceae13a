"""The Politics cards and the Emperor track. With a height of 0 each is one line, unframed."""

from gah.engine.model.entries import EMPEROR
from gah.engine.model.pieces import describe_all
from gah.session import EmperorForecast, PoliticsRace
from gah.tui.paint import Line, Run, Spot, clip, column, fit, joined, length, restyled, spread
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene, Tableau

LABEL_WIDTH = 10
SHORT_BONUS = 20
OUTCOME_STYLES = {"bonus": "good bold", "nothing": "", "penalty": "bad bold"}


def _progress(tableau: Tableau, card: PoliticsRace) -> Run:
    reached, needed = card.progress[tableau.me.seat]
    if tableau.me.seat in card.claims:
        return Run("yours", "good")
    return Run(f"{reached}/{needed}", "good bold" if reached >= needed else "")


def _places(tableau: Tableau, card: PoliticsRace) -> Line:
    """Each place shows its VP, or the first letters of who took it."""
    places = []
    for number, vp in enumerate(tableau.rules.numbers.politics_vp):
        if number < len(card.claims):
            width = 3 if tableau.table.players[card.claims[number]].is_you else 2
            places.append(fit([tableau.short_name(card.claims[number], width, "fill")], width))
        else:
            places.append([Run(f"{vp:>2}", "muted")])
    return joined(places)


def draw_politics(scene: Scene, width: int, height: int) -> Drawing:
    """Each card with your progress and its places."""
    tableau, cards = scene.tableau, scene.tableau.table.politics.values()
    names, rights = [], []
    for card in cards:
        entry, spot = tableau.rules.politics[card.id], spots.politics(card.id)
        names.append([Run(f"{entry.slot} ", "accent"), Run(entry.name, scene.weight(spot))])
        right = [*tableau.marks("politics", card.id), Run(" "), _progress(tableau, card)]
        left = tableau.rules.numbers.politics_vp[len(card.claims) :]
        is_open = card.claims and tableau.me.seat not in card.claims
        worth = [Run(f" {left[0]}VP" if left else " full", "muted")] if is_open else []
        rights.append(right + ([Run("  "), *_places(tableau, card)] if height else worth))
    at = [spots.politics(card.id) for card in cards]
    if height:
        lines = (spread(name, right, width - 1) for name, right in zip(names, rights, strict=True))
        rows = [scene.row(spot, line, width) for spot, line in zip(at, lines, strict=True)]
        return Drawing(
            scene.title("Politics", "politics"), rows, [Run("progress, then VP by place", "dim")]
        )
    room = width - LABEL_WIDTH - sum(length(right) + 2 for right in rights)
    most = max(
        (n for n in range(width) if sum(min(n, length(m)) for m in names) <= room), default=0
    )
    line = column(" Politics", LABEL_WIDTH, "muted")
    for spot, name, right in zip(at, names, rights, strict=True):
        part = [*clip(name, most), *right, Run(" ")]
        line += scene.row(spot, part, length(part) + 1)
    return Drawing([], [line])


def _track(tableau: Tableau, forecast: EmperorForecast | None, width: int) -> Line:
    """The spaces, coloured by what they would bring, with a disk for each seat."""
    disks = {player.emperor: player.seat for player in (*tableau.table.players, tableau.me)}
    last = tableau.rules.tracks[EMPEROR].max
    cells = []
    for space in range(
        max(len(tableau.rules.numbers.emperor_vp), *disks) if last is None else last + 1
    ):
        style = "muted"
        if space in disks:
            style = f"seat{disks[space]} fill bold"
        elif forecast and not forecast.safe_space <= space < forecast.bonus_space:
            style = "bad" if space < forecast.safe_space else "good"
        is_mine = space == tableau.me.emperor
        cells.append([Run(f"[{space}]" if is_mine else str(space), style)])
    while length(joined(cells)) > width and len(cells) > 1:
        is_near_top = tableau.me.emperor > int(cells[len(cells) // 2][0].text.strip("[]"))
        del cells[0 if is_near_top else -1]
    return joined(cells)


def _stakes(tableau: Tableau, forecast: EmperorForecast, width: int) -> list[Line]:
    """The penalty and the bonus, each with the space that decides it."""
    rules, tile = tableau.rules, tableau.rules.tiles[forecast.tile]
    below = Run(f"Below {forecast.safe_space}: ", "bad bold")
    penalty = tile.describe_penalty(rules, brief=True)
    if len(below.text + penalty) > width:
        penalty = describe_all(tile.penalty, rules, brief=True)
    bonus = describe_all(tile.bonus, rules)
    if len(bonus) > max(width - len(below.text), SHORT_BONUS):
        bonus = describe_all(tile.bonus, rules, brief=True)
    return [
        [below, Run(penalty, "muted")],
        [Run(f"From {forecast.bonus_space}: ", "good bold"), Run(bonus, "muted")],
    ]


def _verdict(forecast: EmperorForecast) -> Run:
    text = "no bonus" if forecast.outcome == "nothing" else forecast.outcome
    return Run(text, OUTCOME_STYLES[forecast.outcome])


def _in_a_line(tableau: Tableau, forecast: EmperorForecast, width: int) -> Line:
    """What there is still to fear and to hope for."""
    (_, penalty), (start, bonus) = _stakes(tableau, forecast, 0)
    if forecast.outcome == "bonus":
        return [
            Run(f"Round {forecast.round} brings {forecast.vp} VP and the "),
            _verdict(forecast),
            Run(": "),
            bonus,
        ]
    if forecast.outcome == "nothing":
        return [
            Run(f"Round {forecast.round} brings {forecast.vp} VP and no penalty. "),
            start,
            bonus,
        ]
    fear = [
        Run(f"Reach {forecast.safe_space} by round {forecast.round}", "bad bold"),
        Run(" or "),
        penalty,
    ]
    hope = [Run(". "), Run(f"At {forecast.bonus_space}: ", "good bold"), bonus]
    return clip(fear, max(width - length(hope), 2 * width // 3)) + hope


def draw_emperor(scene: Scene, width: int, height: int) -> Drawing:
    """The track, and a forecast of its next scoring."""
    tableau, spot = scene.tableau, Spot(spots.EMPEROR)
    forecast, over = tableau.me.forecast, [Run("No scoring is left.", "muted")]
    if not height:
        label = [*column(" Emperor", LABEL_WIDTH, "muted"), scene.pointer(spot)]
        line = _in_a_line(tableau, forecast, width - length(label)) if forecast else over
        return Drawing([], [restyled(label + line, scene.emphasis(spot), spot)])
    title, rows = scene.title("Emperor", "emperor"), [_track(tableau, forecast, width - 1), over]
    if forecast:
        rows[1:] = _stakes(tableau, forecast, width - 1)
        if height > len(rows):
            drop = f"Round {forecast.round}: +{forecast.vp} VP, drop to {forecast.lands_on}, "
            rows.insert(1, [Run(drop), _verdict(forecast)])
        else:
            title += [Run(f" round {forecast.round}: "), _verdict(forecast)]
    players = tableau.table.players
    room = max(2, (width - 2) // len(players) - 5)
    disks = [
        restyled(
            [tableau.short_name(player.seat, room), Run(f" {player.emperor}", "bold")],
            scene.emphasis(Spot(spots.EMPEROR, str(player.seat))),
        )
        for player in players
    ]
    rows = [restyled([Run(" "), *row], "", spot) for row in rows]
    return Drawing(title, rows, joined(disks, "  "))
