"""The results of `gah simulate` as a table, JSON or CSV."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Mapping, Sequence
from typing import Any

from gah.text.finishing import escaped
from gah.text.superseded import counted

Figures = Mapping[str, Any]
COLUMNS = ("kind", "id", "name", "games", "mean", "mean_low", "mean_high")
COLUMNS_OF_WINS = ("wins", "win_rate", "win_rate_low", "win_rate_high")
COLUMNS_OF_SWAP = ("difference", "difference_low", "difference_high")
FORMULA_STARTS = ("=", "+", "-", "@")


def as_json(results: Figures) -> str:
    """Everything, in ASCII."""
    return json.dumps(results, indent=2)


def as_csv(results: Figures) -> str:
    """One row for each seat and card, with a column for each source of VP."""
    lines = list(results["seats"][0]["sources"])
    more = [f"vp: {line}" for line in lines]
    more += COLUMNS_OF_SWAP if "difference" in results["seats"][0] else ()
    rows: list[list[Any]] = [[*COLUMNS, *COLUMNS_OF_WINS, *more]]
    for number, seat in enumerate(results["seats"]):
        head = ["seat", number, seat["seat"], results["games"]]
        rows.append([*head, *_numbers(seat), *seat["sources"].values(), *_difference(seat)])
    for card in results.get("cards", ()):
        head = [card["kind"], card["id"], card["name"], card["uses"]]
        rows.append([*head, *_numbers(card), *[None] * len(more)])
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return text.getvalue().rstrip("\n")


def _numbers(figures: Figures) -> list[Any]:
    means, rates = (figures[key] or [None] * 2 for key in ("mean_interval", "win_rate_interval"))
    return [figures["mean"], *means, figures["wins"], figures["win_rate"], *rates]


def _difference(seat: Figures) -> list[Any]:
    if "difference" not in seat:
        return []
    return [seat["difference"], *(seat["difference_interval"] or [None] * 2)]


def _inert(value: Any) -> Any:
    """A spreadsheet runs a cell such as `=1+1` as a formula, unless an apostrophe leads it."""
    if not isinstance(value, str):
        return value
    text = escaped(value)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def as_table(results: Figures) -> str:
    """For people to read."""
    games, seats = results["games"], results["seats"]
    title = f"{counted(games, 'game')} from seed {results['seed']} in {results['seconds']:.1f} s."
    if not games:
        return title
    heads = ["Mean VP", "95% interval", "Wins", "Win rate", "95% interval"]
    blocks = [title, _grid([["Seat", *heads], *([s["seat"], *_cells(s)] for s in seats)])]
    if "difference" in seats[0]:
        leads = ([seat["seat"], *_paired_cells(seat)] for seat in seats)
        blocks.append(_grid([["Paired by seed", "VP ahead", "95% interval"], *leads]))
    sources = [
        [line, *(f"{seat['sources'][line]:.1f}" for seat in seats)] for line in seats[0]["sources"]
    ]
    blocks.append(_grid([["VP by source", *(seat["seat"] for seat in seats)], *sources]))
    cards = sorted(results.get("cards", ()), key=lambda card: (-card["uses"], card["id"]))
    for kind in sorted({card["kind"] for card in cards}):
        rows = [[c["name"], str(c["uses"]), *_cells(c)[2:]] for c in cards if c["kind"] == kind]
        blocks.append(_grid([[kind.capitalize(), "Uses", "Owner won", *heads[3:]], *rows]))
    return "\n\n".join(blocks)


def _cells(figures: Figures) -> list[str]:
    if figures["mean"] is None:
        return ["-"] * 5
    means, rates = figures["mean_interval"], figures["win_rate_interval"]
    return [
        f"{figures['mean']:.1f}",
        "{:.1f} to {:.1f}".format(*means) if means else "-",
        str(figures["wins"]),
        f"{figures['win_rate']:.1%}",
        "{:.1%} to {:.1%}".format(*rates),
    ]


def _paired_cells(seat: Figures) -> list[str]:
    lead, interval = seat["difference"], seat["difference_interval"]
    return [
        "-" if lead is None else f"{lead:+.1f}",
        "{:+.1f} to {:+.1f}".format(*interval) if interval else "-",
    ]


def _grid(rows: Sequence[Sequence[str]]) -> str:
    from gah.cli.tables import aligned  # JSON and CSV do without Rich

    return "\n".join(aligned(rows, "right"))
