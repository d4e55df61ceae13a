"""Each seat's account since your last choice, in the fullest words that fit."""

from collections.abc import Callable, Sequence

from gah.kit.counters import marker, seat_name
from gah.kit.lines import Cell, Line, in_a_row, words, wrap
from gah.session import Account, Deed, TableView
from gah.text import WHO, msg, parts

Wording = Callable[[Account], list[Line]]


def _deed(deed: Deed, *, brief: bool = False) -> Line:
    told = parts(deed.brief if brief else deed.text)
    if told and told[0].slot == WHO:  # a plugin's whole sentence, after a name that is said once
        told = told[1:]
    line = words("".join(part.text for part in told).strip())
    if not deed.vp:
        return line
    return [*line, Cell(f" {deed.vp:+}", "good bold" if deed.vp > 0 else "bad bold")]


def _everything(account: Account) -> list[Line]:
    return [_deed(deed) for deed in account.deeds]


def _all_in_brief(account: Account) -> list[Line]:
    return [_deed(deed, brief=True) for deed in account.deeds]


def _in_brief(account: Account) -> list[Line]:
    return [_deed(deed, brief=True) for deed in account.deeds if deed.vp or not deed.is_detail]


def _the_points(account: Account) -> list[Line]:
    return [_deed(deed, brief=True) for deed in account.deeds if deed.vp]


def _by_line(account: Account) -> list[Line]:
    return [_deed(Deed(name, name, vp)) for name, vp in account.lines]


COMPLETE: tuple[Wording, ...] = (_everything, _all_in_brief)
ABRIDGED: tuple[Wording, ...] = (_in_brief, _the_points, _by_line)
"""These leave deeds to the log, but still account for every VP."""


def _line(table: TableView, account: Account, wording: Wording, *, is_named: bool) -> Line:
    who = seat_name(table.seats, account.seat) if is_named else [marker(account.seat)]
    total = words(msg("{vp:+} VP", vp=account.vp), "bold") if account.lines else []
    deeds = in_a_row(wording(account), ", ")
    return in_a_row([in_a_row([who, total]), deeds], ": ")


def news_rows(
    table: TableView, news: Sequence[Account], width: int, height: int, snug: int = 0
) -> list[Line]:
    """A paragraph for each seat, which leaves deeds out rather than take two rows more than `snug`.

    If even the shortest wording needs more than `height` rows, it gets them.
    """
    tries = [(wording, most) for most in (snug, snug + 1) for wording in COMPLETE] if snug else []
    tries += [(wording, height) for wording in (ABRIDGED if snug else COMPLETE + ABRIDGED)]
    for wording, most in tries:
        told = [account for account in news if account.lines or wording(account)] or news
        lines = [_line(table, account, wording, is_named=True) for account in told]
        if any(len(wording(account)) < len(account.deeds) for account in news):
            lines[-1] += [Cell(" "), *words(msg("(more in the log)"), "muted")]
        apart = [row for line in lines for row in wrap(line, width, 2)]
        for rows in (apart, wrap(in_a_row(lines, "  "), width, 2)):
            if len(rows) <= most:
                return rows
    lines = [_line(table, account, _by_line, is_named=False) for account in news]
    return wrap(in_a_row(lines, "  "), width)
