"""What has happened, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gah.engine.model.entries import EMPEROR, VP
from gah.session import LogLine
from gah.text import WHO, parts
from gah.tui.paint import Line, Run, joined, restyled, wrap
from gah.tui.panels import spots
from gah.tui.panels.scene import Drawing, Scene, Tableau

STORY_LENGTH = 60
HEADLINES = ("take_guest", "die", "hire", "claim", "pass")


def log_line(tableau: Tableau, line: LogLine) -> Line:
    """An event with its seat's name in colour, or nothing if it is not worth a line."""
    if not line.text:
        return []
    if line.is_heading:
        return [Run(line.text, "accent bold")]
    first, *rest = parts(line.text)
    if first.slot == WHO:
        return [tableau.name(line.event.seat), Run("".join(part.text for part in rest))]
    return [Run(line.text, "muted")]


def _and_the_die(told: LogLine) -> str:
    """A plain die that is taken after a guest shares its verb."""
    facts = told.event.facts
    if told.event.kind != "die" or facts["marked"] or facts["boost"]:
        return ""
    is_own = facts["action"] == facts["die"]
    return f" and a {facts['die']}, at strength {facts['strength']}" if is_own else ""


def sentences(tableau: Tableau, lines: Iterable[LogLine]) -> list[Line]:
    """The events, with what one seat did in a row as one sentence."""
    found: list[Line] = []
    last = None
    for told in (told for told in lines if told.text):
        line, is_after_guest, last = log_line(tableau, told), last == "take_guest", told.event.kind
        if len(line) == 2 and found and found[-1][0] == line[0]:
            clause = _and_the_die(told) if is_after_guest else ""
            found[-1][-1:] = [Run(clause or f",{line[1].text}"), Run(".")]
        else:
            found.append([*line, Run("" if told.is_heading else ".", line[-1].style)])
    return found


def _totals(tableau: Tableau, lines: Sequence[LogLine]) -> Line:
    """What the events came to, if they are one seat's."""
    gains, net = [line.event for line in lines if line.event.kind == "gain"], Counter[str]()
    for event in gains:
        net.update({track: event.facts["goods"].get(track, 0) for track in (VP, EMPEROR)})
    goods = (tableau.rules.describe_goods({what: n}, brief=True) for what, n in (+net).items())
    text = ", ".join(f"+{words}" for words in goods)
    return [Run(text)] if text and len({event.seat for event in gains}) == 1 else []


def stories(tableau: Tableau, lines: Sequence[LogLine]) -> list[Line]:
    """Ever shorter ways to tell what has just happened."""
    told = [x for x in lines[-STORY_LENGTH:] if not x.is_minor and x.event.kind != "roll"]
    taken = {line.event.facts["guest"] for line in told if line.event.kind == "take_guest"}
    headlines = [
        line
        for line in told
        if line.event.kind in HEADLINES
        or (line.event.kind == "accommodate" and line.event.facts["guest"] not in taken)
    ]
    tellings = [sentences(tableau, told)]
    for short in (headlines, headlines[-2:], headlines[-1:]) if headlines else [told[-1:]]:
        tellings.append([*sentences(tableau, short), _totals(tableau, told if headlines else [])])
    return [restyled(line, "muted") for rows in tellings if (line := joined(rows, " "))]


def indented(line: Line, width: int) -> list[Line]:
    """A line of the log, wrapped so that it is plain where the next one starts."""
    return [[Run("  " if n else " "), *row] for n, row in enumerate(wrap(line, width - 2))]


def whole_log(tableau: Tableau, lines: Sequence[LogLine], width: int) -> list[Line]:
    """Every event, with a gap before each round and scoring."""
    rows: list[Line] = []
    for line in lines:
        rows += [[]] if line.is_heading else []
        rows += indented(log_line(tableau, line), width)
    return rows


def draw_log(scene: Scene, width: int, height: int) -> Drawing:
    """The latest events."""
    rows: list[Line] = []
    for line in reversed(scene.events):
        if not line.is_minor:
            told = indented(log_line(scene.tableau, line), width)
            if rows and len(rows) + len(told) > height:
                break
            rows[:0] = told
    spot = spots.command("log")
    return Drawing(scene.title("Log", "log"), [restyled(row, "", spot) for row in rows[:height]])
