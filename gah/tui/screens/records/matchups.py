"""Games, wins, best and mean for each kind of game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gah.engine.model.stored_names import player_name
from gah.kit.lines import Line, words
from gah.packs.reading.pack import Pack
from gah.storage.profile.records import Matchup
from gah.text import joined, msg
from gah.text.figures import to_a_tenth
from gah.tui.screens.parts.lists import GridColumn
from gah.tui.screens.parts.names import pack_names, seat_label

COLUMNS = (
    GridColumn(msg("Players"), 24, share=1),
    GridColumn(msg("Played with"), 20, share=1),
    *(
        GridColumn(title, 5, is_number=True)
        for title in (msg("Games"), msg("Wins"), msg("Best"), msg("Mean"))
    ),
)
GROUPS = {False: msg("On your own"), True: msg("Assisted by hints or undo")}


def record_rows(matchups: Sequence[Matchup], packs: Mapping[str, Pack]) -> list[list[Line]]:
    """Unassisted games first, and assisted ones apart."""
    rows = []
    for is_assisted, title in GROUPS.items():
        if group := [_row(each, packs) for each in matchups if each.assisted == is_assisted]:
            rows += [_note(title), *group]
    return rows


def _note(text: str) -> list[Line]:
    return [words(text, "accent"), *([] for _ in COLUMNS[1:])]


def _row(matchup: Matchup, packs: Mapping[str, Pack]) -> list[Line]:
    rivals = joined(seat_label(seat, packs) for seat in matchup.opponents)
    options = (_option(key, choice, packs) for key, choice in matchup.options.items())
    return [
        words(msg("{who} v {rivals}", who=player_name(matchup.player), rivals=rivals)),
        words(joined([pack_names(matchup.packs, packs), *options], "; "), "muted"),
        words(str(matchup.games)),
        words(str(matchup.wins), "good" if matchup.wins else ""),
        words(str(matchup.best), "bold"),
        words(to_a_tenth(matchup.mean)),
    ]


def _option(key: str, choice: str, packs: Mapping[str, Pack]) -> str:
    """One whose pack is gone goes by its key."""
    pack, _, name = key.partition(".")
    if option := packs[pack].manifest.options.get(name) if pack in packs else None:
        key, choice = option.name, option.choice_name(choice)
    return msg("{option}: {choice}", option=key, choice=choice)
