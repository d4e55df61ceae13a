"""What this terminal can show, and the filters that fit every line to it.

Each filter is imported when it is first needed, so a capable terminal pays for none.
"""

from __future__ import annotations

import locale
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.filter import LineFilter
from textual.widget import Widget

from gah.storage.profile.settings import Settings
from gah.text.spelling import spell_with
from gah.tui.look.themes import PALETTES, ThemeColours

if TYPE_CHECKING:
    from gah.tui.look.ascii import Repertoire

_LANGUAGE = re.compile("[a-z]+")
_EAST_ASIAN = ("zh", "ja", "ko", "cmn", "yue")
_EAST_ASIAN_CODE_PAGES = ("cp932", "cp936", "cp949", "cp950")


class Terminal:
    """The colours and the characters that an app may use."""

    def __init__(self, app: App[Any], environ: Mapping[str, str], *, ascii_only: bool) -> None:
        self._app, self._environ, self._ascii_only = app, environ, ascii_only
        self._colours: LineFilter | None = None
        self._characters: Repertoire | None = None
        spell_with(lambda: self._characters.spell if self._characters else str)

    @property
    def is_coarse(self) -> bool:
        """Whether a picture has to do without half blocks."""
        return self._characters is not None and self._characters.fit("▀▄") != "▀▄"

    def follow(self, settings: Settings, palette: ThemeColours) -> None:
        """Take up the app's theme and the settings, and redraw if that changes anything."""
        before = self._colours, self._characters
        depth = None if self._app.no_color else self._app.console.color_system
        self._colours = _colour_filter(depth, self._app.theme, palette)
        self._characters = self._repertoire(settings)
        if (self._colours, self._characters) != before:
            for screen in self._app.screen_stack:
                for widget in screen.walk_children(Widget, with_self=True):
                    widget.refresh()

    def filters(self, usual: Sequence[LineFilter]) -> Sequence[LineFilter]:
        """Ours for colours replaces Textual's, which would bring true colours back."""
        colours = [self._colours] if self._colours else usual
        return [*colours, self._characters] if self._characters else colours

    def _repertoire(self, settings: Settings) -> Repertoire | None:
        if settings.ascii or self._ascii_only:
            name = "ascii"
        elif settings.safe_characters and self._environ.get("TERM") == "linux":
            name = "console"
        elif settings.safe_characters and _is_east_asian(self._environ):
            name = "narrow"
        else:
            return None
        from gah.tui.look.ascii import REPERTOIRES

        return REPERTOIRES[name]


def _is_east_asian(environ: Mapping[str, str]) -> bool:
    """By the first variable that names a language. Python itself may set one to `C.UTF-8`."""
    for variable in ("LC_ALL", "LC_CTYPE", "LANG"):
        if language := _LANGUAGE.match(environ.get(variable, "")):
            return language[0] in _EAST_ASIAN
    return locale.getencoding() in _EAST_ASIAN_CODE_PAGES  # Windows sets none of those


@cache
def _colour_filter(depth: str | None, theme: str, palette: ThemeColours) -> LineFilter | None:
    if depth == "truecolor":
        return None
    from gah.tui.look.depths.roles import Roles

    roles = Roles(palette)
    if depth == "256":
        from gah.tui.look.depths.indexed import IndexedColours

        return IndexedColours(roles)
    from gah.tui.look.depths.grounds import Grounds

    if depth is None:
        from gah.tui.look.depths.colourless import Colourless

        return Grounds(roles, Colourless())
    from gah.tui.look.depths.sixteen import SixteenColours

    nearest = theme if theme in PALETTES else "dark" if palette.dark else "light"
    return Grounds(roles, SixteenColours(nearest))
