"""What has happened, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gah.engine.back_doors import tell
from gah.engine.model.entries import EMPEROR, VP
from gah.engine.model.events import Event
from gah.engine.runtime.ruleset import Ruleset
from gah.tui.paint import Line, Run, joined, restyled, wrap
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene, Tableau

MINOR = ("queue", "pay", "give")
"""Events that only the whole log has room for."""
STORY_LENGTH = 60
HEADLINES = ("take_guest", "die", "hire", "claim", "pass")


def is_scoring(rules: Ruleset, event: Event) -> bool:
    """Whether an event opens a scoring."""
    return rules.events[event.kind].opens_scoring


def is_heading(rules: Ruleset, event: Event) -> bool:
    """Whether an event opens a part of the log."""
    return event.kind == "round_start" or is_scoring(rules, event)


def log_line(tableau: Tableau, event: Event) -> Line:
    """An event with its seat's name in colour, or nothing if it is not worth a line."""
    if not (text := tell(event, tableau.position)):
        return []
    if is_heading(tableau.rules, event):
        return [Run(text, "accent bold")]
    name = tableau.name(event.seat)
    if text.startswith(name.text):
        return [name, Run(text.removeprefix(name.text))]
    return [Run(text, "muted")]


def sentences(tableau: Tableau, events: Iterable[Event]) -> list[Line]:
    """The events, with what one seat did in a row as one sentence."""
    found: list[Line] = []
    for event in events:
        line = log_line(tableau, event)
        if len(line) == 2 and found and found[-1][0] == line[0] and line[1].text.startswith(" "):
            verb, clause = line[1].text.split()[0], line[1].text
            is_same = found[-1][-2].text.lstrip(", ").startswith(f"{verb} ")
            found[-1][-1:] = [
                Run(clause.replace(verb, "and", 1) if is_same else f",{clause}"),
                Run("."),
            ]
        elif line:
            is_closed = is_heading(tableau.rules, event) or line[-1].text.endswith(".")
            found.append([*line, Run("" if is_closed else ".", line[-1].style)])
    return found


def _totals(tableau: Tableau, events: Sequence[Event]) -> Line:
    """What the events came to, if they are one seat's."""
    net: Counter[str] = Counter()
    for event in events:
        if event.kind == "gain":
            net.update({track: event.facts["goods"].get(track, 0) for track in (VP, EMPEROR)})
    is_one_seats = len({event.seat for event in events if event.kind == "gain"}) == 1
    text = tableau.rules.describe_goods(+net, brief=True).replace(", ", ", +")
    return [Run(f"+{text}")] if text and is_one_seats else []


def stories(tableau: Tableau, events: Sequence[Event]) -> list[Line]:
    """Ever shorter ways to tell what has just happened."""
    told = [event for event in events[-STORY_LENGTH:] if event.kind not in (*MINOR, "roll")]
    taken = {event.facts["guest"] for event in told if event.kind == "take_guest"}
    headlines = [
        event
        for event in told
        if event.kind in HEADLINES
        or (event.kind == "accommodate" and event.facts["guest"] not in taken)
    ]
    tellings = [sentences(tableau, told)]
    for short in (headlines, headlines[-2:], headlines[-1:]) if headlines else [told[-1:]]:
        tellings.append([*sentences(tableau, short), _totals(tableau, told * bool(headlines))])
    return [restyled(line, "muted") for lines in tellings if (line := joined(lines, " "))]


def indented(line: Line, width: int) -> list[Line]:
    """A line of the log, wrapped so that it is plain where the next one starts."""
    return [[Run("  " if n else " "), *row] for n, row in enumerate(wrap(line, width - 2))]


def whole_log(tableau: Tableau, events: Sequence[Event], width: int) -> list[Line]:
    """Every event, with a gap before each round and scoring."""
    rows: list[Line] = []
    for event in events:
        rows += [[]] * (is_heading(tableau.rules, event)) + indented(
            log_line(tableau, event), width
        )
    return rows


def draw_log(scene: Scene, width: int, height: int) -> Drawing:
    """The latest events."""
    rows: list[Line] = []
    for event in reversed(scene.events):
        if event.kind not in MINOR:
            told = indented(log_line(scene.tableau, event), width)
            if rows and len(rows) + len(told) > height:
                break
            rows[:0] = told
    spot = spots.command("log")
    return Drawing(scene.title("Log", "log"), [restyled(row, "", spot) for row in rows[:height]])
