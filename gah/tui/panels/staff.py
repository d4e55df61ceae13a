"""Your cards: those looked at, those in hand and those in play."""

from gah.engine.entries import Entry, Staff
from gah.engine.words import sentence
from gah.tui.paint import Line, Run, column, flow, restyled
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene

ROOMY = 60


def _readiness(scene: Scene, entry: Entry) -> Run:
    if entry.id in scene.tableau.me.spent:
        return Run("used", "dim")
    return Run("ready" if getattr(entry, "activations", ()) else "✓", "good")


def _chip(scene: Scene, entry: Entry) -> Line:
    """A card in play, where there is no room for its text."""
    spot = spots.staff(entry.id, entry.kind)
    line = [
        scene.pointer(spot),
        Run(f"{entry.name} ", scene.weight(spot)),
        _readiness(scene, entry),
    ]
    return restyled(line, scene.emphasis(spot), spot)


def _card(scene: Scene, entry: Entry, where: str, width: int) -> Line:
    rules, spot = scene.tableau.rules, spots.staff(entry.id, entry.kind)
    tag = _readiness(scene, entry)
    if where != "play" and isinstance(entry, Staff):
        tag = Run(f"{entry.cost} kr", "accent" if where == "looking" else "")
    tag = tag._replace(text=tag.text.rjust(5))
    name_width = 22 if width >= ROOMY else 15
    line = [tag, Run(" "), *column(entry.name, name_width, scene.weight(spot)), Run(" ")]
    full = ". ".join(entry.describe(rules)[isinstance(entry, Staff) :])
    text = full if len(full) <= width - name_width - 8 else sentence(entry.brief(rules))
    return scene.row(spot, [*line, Run(text, "muted")], width)


def count_rows(scene: Scene) -> int:
    """How many rows show all the cards, one under the other."""
    me = scene.tableau.me
    return len(me.looking or ()) + bool(me.looking) + me.hand_size + len(me.staff) + len(me.held)


def summary(scene: Scene) -> Line:
    """The panel in a few words, for when it is out of view."""
    me = scene.tableau.me
    line = [
        *scene.title("Staff", "staff"),
        Run(f": {me.hand_size} in hand, {len(me.staff)} hired", "muted"),
    ]
    rules = scene.tableau.rules
    line += [Run(f", {rules.entries(kind)[id].name}", "muted") for kind, id in me.held]
    return restyled(line, "", spots.tab(spots.STAFF))


def draw_staff(scene: Scene, width: int, height: int) -> Drawing:
    """A card that you can hire shows its price, and one in play whether it is ready."""
    me, rules = scene.tableau.me, scene.tableau.rules
    looking, hand = ((), ()) if scene.is_concealed else (me.looking or (), me.hand or ())
    secret = [(rules.staff[id], "looking") for id in looking]
    secret += [(rules.staff[id], "hand") for id in hand]
    held = (*(("staff", id) for id in me.staff), *me.held)
    in_play = [(rules.entries(kind)[id], "play") for kind, id in held]
    rows = [_card(scene, *card, width) for card in secret]
    if looking and (hand or in_play):
        rows.insert(len(looking), [Run(" Yours so far", "dim")])
    if len(rows) + len(in_play) > height and in_play[1:]:
        rows += flow((_chip(scene, entry) for entry, _ in in_play), width)
    else:
        rows += [_card(scene, *card, width) for card in in_play]
    counts = [f"{len(looking)} to choose from"] * bool(looking)
    counts += [f"{me.hand_size} in hand", f"{len(me.staff)} hired"]
    return Drawing(scene.title("Staff", "staff"), rows, [Run(", ".join(counts), "muted")])
