"""Your cards: those looked at, those in hand and those in play."""

from gah.engine.back_doors import known_state
from gah.engine.model.entries import Entry, Staff
from gah.engine.vocabulary.effects.staff import Hire
from gah.text import sentence
from gah.tui.paint import Line, Run, column, flow, joined, length, restyled, wrap
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene

ROOMY = 60


def _readiness(scene: Scene, entry: Entry) -> Run:
    if entry.id in scene.tableau.me.spent:
        return Run("used", "dim")
    return Run("ready" if getattr(entry, "activations", ()) else "✓", "good")


def _price(scene: Scene, card: Staff) -> int:
    """While a hire is on offer, what the card would cost now."""
    position, offers = scene.tableau.position, known_state(scene.tableau.view).offers
    hires = [offer.choice for offer in offers if isinstance(offer.choice, Hire)]
    return min((position.hire_cost(card.id, hire.krones_off) for hire in hires), default=card.cost)


def _chip(scene: Scene, entry: Entry) -> Line:
    """A card in play, where there is no room for its text."""
    spot = spots.staff(entry.id, entry.kind)
    line = [
        scene.pointer(spot),
        Run(f"{entry.name} ", scene.weight(spot)),
        _readiness(scene, entry),
    ]
    return restyled(line, scene.emphasis(spot), spot)


def _card(scene: Scene, entry: Entry, where: str, width: int, lines: int = 1) -> list[Line]:
    """Its full text if that fits in so many lines, and else the short one."""
    rules, spot = scene.tableau.rules, spots.staff(entry.id, entry.kind)
    tag = _readiness(scene, entry)
    if where != "play" and isinstance(entry, Staff):
        cost = _price(scene, entry)
        tag = Run(f"{cost} kr", "good" if cost < entry.cost else "accent" * (where == "looking"))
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
    return len(me.looking or ()) + bool(me.looking) + me.hand_size + len(me.staff) + len(me.held)


def summary(scene: Scene) -> Line:
    """The panel in a few words, for when it is out of view."""
    me = scene.tableau.me
    line = [
        *scene.title("Staff", "staff"),
        Run(f": {me.hand_size} in hand, {len(me.staff)} hired", "muted"),
    ]
    rules = scene.tableau.rules
    line += [Run(f", {rules.entries(kind)[id].name}", "muted") for kind, id in me.held[::-1]]
    return restyled(line, "", spots.tab(spots.STAFF))


def draw_staff(scene: Scene, width: int, height: int) -> Drawing:
    """A card that you can hire shows its price, and one in play whether it is ready."""
    me, rules = scene.tableau.me, scene.tableau.rules
    looking, hand = ((), ()) if scene.is_concealed else (me.looking or (), me.hand or ())
    secret = [(rules.staff[id], "looking") for id in looking]
    secret += [(rules.staff[id], "hand") for id in hand]
    held = (*(("staff", id) for id in me.staff), *me.held)
    in_play = [(rules.entries(kind)[id], "play") for kind, id in held]
    for lines in (2, 1)[len(secret) + len(in_play) >= height :]:
        cards = [_card(scene, *card, width, lines) for card in (*secret, *in_play)]
        if looking and (hand or in_play):
            cards.insert(len(looking), [[Run(" Yours so far", "dim")]])
        if sum(map(len, cards)) <= height:
            break
    else:
        if in_play[1:]:
            cards[-len(in_play) :] = [flow((_chip(scene, entry) for entry, _ in in_play), width)]
    rows = [row for card in cards for row in card]
    counts = [f"{len(looking)} to choose from"] * bool(looking)
    counts += [f"{me.hand_size} in hand", f"{len(me.staff)} hired"]
    return Drawing(scene.title("Staff", "staff"), rows, [Run(", ".join(counts), "muted")])
