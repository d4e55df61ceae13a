"""The codes of languages, such as `de` and `pt_BR`, and those that a computer asks for."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from gah.windows import display_language, is_windows

ENGLISH_CODE = "en"
VARIABLE = "GAH_LANGUAGE"
_CODE = re.compile(r"([a-z]{2,8})((?:[_-][a-z0-9]{2,8}){0,2})(?:\.[\w-]+)?(?:@([a-z]{2,12}))?")
_MACOS_PREFERENCES = "~/Library/Preferences/.GlobalPreferences.plist"


def code_of(text: str) -> str:
    """`de_AT` for `de-at` and `de_AT.UTF-8@euro`. What is no code gives nothing."""
    if not (found := _CODE.fullmatch(text.strip().lower())):
        return ""
    language, rest, modifier = found.groups()
    parts = (
        part.upper() if len(part) == 2 else part.title() for part in re.findall(r"[^_-]+", rest)
    )
    return "_".join([language, *parts]) + (f"@{modifier}" if modifier not in (None, "euro") else "")


def wider_codes(code: str) -> list[str]:
    """`de` and then `de_AT`, for `de_AT`: a region's catalogue need hold only what differs."""
    return [code[: end.start()] for end in re.finditer("[_@]|$", code)]


def closest(code: str, offered: Collection[str]) -> str:
    """The offered language that a reader of this one can read, if there is any."""
    ways = wider_codes(code)
    related = sorted(other for other in offered if wider_codes(other)[0] == ways[0])
    return next((way for way in reversed(ways) if way in offered), "".join(related[:1]))


def language_of_file(name: str) -> str:
    """That of `fr.po`, `cards.fr.po`, or `fr/LC_MESSAGES/any.po` as gettext lays files out."""
    *folders, file = name.split("/")
    if len(folders) > 1 and folders[-1] == "LC_MESSAGES":
        return code_of(folders[-2])
    return code_of(file.split(".")[-2])


def locale_languages(environ: Mapping[str, str]) -> list[str]:
    """Those that an environment asks for, the dearest first."""
    locale = next(filter(None, map(environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale in ("C", "POSIX"):  # which is how a script asks for English
        return []
    wanted = [*environ.get("LANGUAGE", "").split(":"), locale]
    if not locale and environ is os.environ:
        wanted += _system_languages()
    return list(filter(None, map(code_of, wanted)))


def _system_languages() -> list[str]:
    """Windows sets no variable, and not every terminal on macOS does."""
    if is_windows():
        return [display_language()]
    if sys.platform == "darwin":
        import plistlib

        with suppress(Exception):  # whatever is wrong with the file, English will do
            preferences = plistlib.loads(Path(_MACOS_PREFERENCES).expanduser().read_bytes())
            return list(map(str, preferences["AppleLanguages"]))
    return []
