"""The guest queue, and the café with its kitchen."""

from gah.engine.model.pieces import describe_all
from gah.session import CafeGuest, SeatView
from gah.text import sentence
from gah.tui import paint
from gah.tui.paint import Line, Run, clip, column, fit, flow, joined, length
from gah.tui.panels import spots, staff
from gah.tui.panels.scene import Drawing, Scene, Tableau

KITCHEN_FORMS = ("{n} {name} ({symbol})", "{n} {name}", "{n}{symbol}")
ROOMY = 70
"""From this width on, a guest's row has space between its columns."""


def _heading(tableau: Tableau, id: str, width: int, style: str, gap: str) -> Line:
    guest = tableau.rules.guests[id]
    marks = clip(tableau.marks("guest", id), width // 2)
    name = clip([Run(guest.name, style)], width - length(marks))
    vp = [Run(f"{guest.vp:>2}"), Run(f"{gap}VP", "muted")]
    return [
        paint.colour_mark(guest.colour, tableau.rules),
        Run(" "),
        *fit(name + marks, width),
        *vp,
    ]


def _reward(tableau: Tableau, id: str, width: int) -> Run:
    """In full if that fits."""
    guest, rules = tableau.rules.guests[id], tableau.rules
    text = sentence(describe_all(guest.reward, rules))
    return Run(text if len(text) <= width else sentence(guest.brief(rules)), "muted")


def _order_width(orders: list[Line]) -> int:
    return max([4, *map(length, orders)]) + 1


def draw_queue(scene: Scene, width: int, height: int) -> Drawing:
    """The guests on offer, the dearest first."""
    tableau, queue = scene.tableau, scene.tableau.table.guests_on_offer
    rules, gap = tableau.rules, " " * (width >= ROOMY)
    orders = [paint.order(rules.guests[id], rules) for id in queue]
    longest = max(
        (len(rules.guests[id].name) + length(tableau.marks("guest", id)) for id in queue), default=0
    )
    names = min(max(longest + 1, 16), width - 52) if gap else 14
    places = tableau.table.queue
    prices = [place.price for place in places if place.card]
    is_tall = height >= 2 * len(rules.numbers.queue_costs)
    rows = [Line()] * (len(places) - len(queue)) * (2 if is_tall else 1)
    for id, order, cost in zip(queue, orders, prices, strict=True):
        spot = spots.queue(id)
        price = f"{cost}{gap}kr" if cost else "free" if gap else "0kr"
        line = [Run(f"{gap}{price} {gap}", "" if cost else "good")]
        line += _heading(tableau, id, names, scene.weight(spot), gap)
        line += [Run(f" {gap}"), *fit(order, _order_width(orders)), Run(gap)]
        if is_tall:
            wanted = paint.goods(rules.guests[id].order, rules)
            reward = [Run(" " * 11), _reward(tableau, id, width - 13)]
            rows += [scene.row(spot, line + wanted, width)]
            rows += [scene.row(spot, reward, width, is_first=False)]
        else:
            reward = [_reward(tableau, id, width - 1 - length(line))]
            rows.append(scene.row(spot, line + reward, width))
    return Drawing(scene.title("Guests", "guests"), rows, _turn_order(tableau, width - 4))


def _turn_order(tableau: Tableau, width: int) -> Line:
    if not (turns := tableau.table.turn_order):
        return []
    room = max(3, (width - 8) // len(turns) - 1)
    names = []
    for turn in turns:
        style = "bold" if turn.is_on else "dim" if turn.is_covered else ""
        sign = "▸" if turn.is_on else "✓" if turn.is_covered else ""
        name = tableau.short_name(turn.seat, room - len(sign), style)
        names.append([name._replace(text=sign + name.text)])
    return [Run("Turns: ", "muted"), *joined(names)]


def kitchen(tableau: Tableau, player: SeatView, form: str = "{n}{symbol}") -> list[Line]:
    """What a seat has of each item, in one of the `KITCHEN_FORMS`."""
    items = tableau.rules.items
    return [
        [
            Run(
                form.format(n=n, symbol=items[id].symbol, name=items[id].name),
                f"{id} {'bold' if n else 'dim'}",
            )
        ]
        for id, n in player.kitchen.items()
    ]


def _state(guest: CafeGuest) -> Line:
    if not guest.is_complete:
        return []
    return [Run("ready ", "good bold") if guest.has_room else Run("no room ", "bad bold")]


def draw_cafe(scene: Scene, width: int, height: int) -> Drawing:
    """Your guests with what they lack, and the kitchen."""
    tableau, me = scene.tableau, scene.tableau.me
    rules, tables = tableau.rules, len(me.cafe) + me.free_tables
    is_tall = height > 2 * tables
    air: list[Line] = [[]] * (height > 3 * tables + 2)
    orders = [paint.order(rules.guests[guest.id], rules, guest.lacks) for guest in me.cafe.values()]
    rows = []
    for guest, order in zip(me.cafe.values(), orders, strict=True):
        spot = spots.cafe(guest.id)
        line = _heading(
            tableau,
            guest.id,
            min(26, width - 13 - _order_width(orders)) if is_tall else 14,
            scene.weight(spot),
            " " * is_tall,
        )
        line += [Run(" " * (1 + is_tall)), *fit(order, _order_width(orders))]
        lacks = [Run(" lacks ", "muted"), *paint.goods(guest.lacks, rules)]
        line += lacks * (is_tall and bool(guest.lacks) and length(line + lacks) < width)
        if is_tall:
            reward = [Run("    "), *_state(guest)]
            reward.append(_reward(tableau, guest.id, width - 1 - length(reward)))
            rows += [scene.row(spot, line, width), scene.row(spot, reward, width, is_first=False)]
        else:
            line += _state(guest)
            reward = [_reward(tableau, guest.id, width - 1 - length(line))]
            rows.append(scene.row(spot, line + reward, width))
        rows += air
    for _ in range(me.free_tables):
        rows += [[Run("  ·  free table", "dim")], []][: 1 + is_tall] + air
    label, spare = column(" Kitchen", 9, "muted"), height - len(rows)
    title = scene.title("Café", "cafe")
    for form in KITCHEN_FORMS:
        parts = kitchen(tableau, me, form)
        even = max(map(length, parts), default=0) if spare > 1 else 0
        stock = flow((fit(part, even) if even else part for part in parts), width - 9, "  ")
        if len(stock) <= spare:
            break
    else:
        return Drawing(title, rows, [Run("Kitchen ", "muted"), *joined(parts)])
    rows += [[]] * (spare - len(stock))
    rows += [(column("", 9) if number else label) + row for number, row in enumerate(stock)]
    return Drawing(title, rows, [] if is_tall else staff.summary(scene))
