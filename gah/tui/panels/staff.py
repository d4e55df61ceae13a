"""Your cards: those looked at, those in hand and those in play."""

from gah.engine.model.entries import Staff
from gah.session import HeldCard
from gah.text import sentence
from gah.tui.paint import Line, Run, column, flow, joined, length, restyled, wrap
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene

ROOMY = 60


def _readiness(held: HeldCard) -> Run:
    if held.state == "used":
        return Run("used", "dim")
    return Run("ready" if held.state == "ready" else "✓", "good")


def _chip(scene: Scene, held: HeldCard) -> Line:
    """A card in play, where there is no room for its text."""
    entry = held.card
    spot = spots.staff(entry.id, entry.kind)
    line = [
        scene.pointer(spot),
        Run(f"{entry.name} ", scene.weight(spot)),
        _readiness(held),
    ]
    return restyled(line, scene.emphasis(spot), spot)


def _card(scene: Scene, held: HeldCard, width: int, lines: int = 1) -> list[Line]:
    """Its full text if that fits in so many lines, and else the short one."""
    entry, cost = held.card, held.price
    rules, spot = scene.tableau.rules, spots.staff(entry.id, entry.kind)
    tag = _readiness(held)
    if cost is not None and isinstance(entry, Staff):
        style = "accent" if held.where == "looking" else ""
        tag = Run(f"{cost} kr", "good" if cost < entry.cost else style)
    name = column(entry.name, 22 if width >= ROOMY else 15, scene.weight(spot))
    head = [tag._replace(text=tag.text.rjust(5)), Run(" "), *name, Run(" ")]
    full = ". ".join(entry.describe(rules)[isinstance(entry, Staff) :])
    for text in (full, sentence(entry.brief(rules))):
        if len(rows := wrap([Run(text, "muted")], width - 1 - length(head))) <= lines:
            break
    else:
        rows[lines - 1 :] = [joined(rows[lines - 1 :], "")]
    heads = [head, *[column("", length(head))] * lines]
    return [
        scene.row(spot, heads[n] + row, width, is_first=not n) for n, row in enumerate(rows or [[]])
    ]


def count_rows(scene: Scene) -> int:
    """How many rows show all the cards, one under the other."""
    me = scene.tableau.me
    return len(me.looking) + bool(me.looking) + me.hand_size + len(me.staff) + len(me.holdings)


def summary(scene: Scene) -> Line:
    """The panel in a few words, for when it is out of view."""
    me = scene.tableau.me
    line = [
        *scene.title("Staff", "staff"),
        Run(f": {me.hand_size} in hand, {len(me.staff)} hired", "muted"),
    ]
    line += [Run(f", {held.card.name}", "muted") for held in me.holdings[::-1]]
    return restyled(line, "", spots.tab(spots.STAFF))


def draw_staff(scene: Scene, width: int, height: int) -> Drawing:
    """A card that you can hire shows its price, and one in play whether it is ready."""
    me = scene.tableau.me
    looking, hand = ((), ()) if scene.is_concealed else (me.looking, me.hand)
    secret, in_play = looking + hand, me.staff + me.holdings
    for lines in (2, 1)[len(secret) + len(in_play) >= height :]:
        cards = [_card(scene, card, width, lines) for card in (*secret, *in_play)]
        if looking and (hand or in_play):
            cards.insert(len(looking), [[Run(" Yours so far", "dim")]])
        if sum(map(len, cards)) <= height:
            break
    else:
        if in_play[1:]:
            cards[-len(in_play) :] = [flow((_chip(scene, held) for held in in_play), width)]
    rows = [row for card in cards for row in card]
    counts = [f"{len(looking)} to choose from"] * bool(looking)
    counts += [f"{me.hand_size} in hand", f"{len(me.staff)} hired"]
    return Drawing(scene.title("Staff", "staff"), rows, [Run(", ".join(counts), "muted")])
