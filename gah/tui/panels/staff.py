"""Your cards: those looked at, those in hand and those in play."""

from itertools import zip_longest

from gah.engine.entries import Entry, Staff
from gah.tui.paint import Line, Run, column, fit
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene

TWO_COLUMNS = 70
ROOMY = 60


def _card(scene: Scene, entry: Entry, where: str, width: int) -> Line:
    rules, spot = scene.tableau.rules, spots.staff(entry.id, entry.kind)
    if where == "play":
        is_spent = entry.id in scene.tableau.me.spent
        is_usable = getattr(entry, "activations", ())
        tag = Run("used ", "dim") if is_spent else Run("ready" if is_usable else "  ✓  ", "good")
    else:
        assert isinstance(entry, Staff)
        tag = Run(f"{entry.cost:>2} kr", "accent" if where == "looking" else "")
    name_width = 24 if width >= ROOMY else 15
    line = [tag, Run(" "), *column(entry.name, name_width, scene.weight(spot)), Run(" ")]
    full = ". ".join(entry.describe(rules)[isinstance(entry, Staff) :])
    text = full if len(full) <= width - name_width - 8 else entry.brief(rules)
    return scene.row(spot, [*line, Run(text, "muted")], width)


def count_rows(scene: Scene) -> int:
    """How many rows show all the cards, one under the other."""
    me = scene.tableau.me
    return len(me.looking or ()) + me.hand_size + len(me.staff) + len(me.held)


def draw_staff(scene: Scene, width: int, height: int) -> Drawing:
    """A card that you can hire shows its price, and one in play whether it is ready."""
    me, rules = scene.tableau.me, scene.tableau.rules
    looking, hand = ((), ()) if scene.is_concealed else (me.looking or (), me.hand or ())
    secret = [(rules.staff[id], "looking") for id in looking]
    secret += [(rules.staff[id], "hand") for id in hand]
    held = (*(("staff", id) for id in me.staff), *me.held)
    in_play = [(rules.entries(kind)[id], "play") for kind, id in held]
    if secret and in_play and len(secret) + len(in_play) > height and width >= TWO_COLUMNS:
        half = width // 2
        left = [_card(scene, *card, half - 1) for card in secret]
        right = [_card(scene, *card, width - half) for card in in_play]
        rows = [fit(one or [], half) + (other or []) for one, other in zip_longest(left, right)]
    else:
        rows = [_card(scene, *card, width) for card in (*secret, *in_play)]
        if looking and len(rows) > len(looking):
            rows.insert(len(looking), [Run(" Yours so far", "dim")])
    counts = [f"{len(looking)} to choose from"] * bool(looking)
    counts += [f"{me.hand_size} in hand", f"{len(me.staff)} hired"]
    return Drawing(scene.title("Staff", "staff"), rows, [Run(", ".join(counts), "muted")])
