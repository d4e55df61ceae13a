"""The languages that the packs offer. A pack's translations count whether it is on or not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from gettext import NullTranslations
from pathlib import Path
from typing import NamedTuple

from gah.packs.languages import compiled
from gah.packs.languages.catalogues import Catalogue, Translations
from gah.packs.languages.codes import ENGLISH_CODE, closest, code_of, language_of_file, wider_codes
from gah.packs.reading.pack import Pack
from gah.packs.reading.pack_files import is_po, read_contents
from gah.packs.reading.sources import added_packs, bundled_folder
from gah.shell import command
from gah.text import listed, msg
from gah.text.catalogue import ENGLISH
from gah.text.finishing import escaped
from gah.text.quoting import quoted
from gah.toml_files import UnreadableFile


class TranslationFile(NamedTuple):
    """A `.po` file of a pack other than gah's own."""

    path: Path
    language: str
    data: bytes


class LanguagesOnOffer:
    """As the packs are now."""

    def __init__(self, but: str = "") -> None:
        packs = (pack for pack in added_packs() if pack.id != but)
        self._packs = [pack for pack in packs if pack.translations and not pack.faults]
        in_packs = (language_of_file(name) for pack in self._packs for name in pack.translations)
        self.codes = [ENGLISH_CODE, *sorted({*_bundled(), *in_packs} - {"", ENGLISH_CODE})]

    def first_of(
        self, named: Mapping[str, str], locale: Iterable[str]
    ) -> tuple[str, NullTranslations, tuple[str, ...]]:
        """The fields of a `Language`, for the first that is on offer.

        `named` holds what the player has written, by where it stands.
        """
        notices: list[str] = []
        wanted = [*named.items(), *(("", code) for code in (*locale, ENGLISH_CODE))]
        for where, text in wanted:
            if code := closest(code_of(text), self.codes):
                break
            if where:
                notices.append(self._unknown(where, text))
        catalogue = ENGLISH if code == ENGLISH_CODE else self._catalogue(code, notices)
        return code if where else "", catalogue, tuple(notices)

    def texts(self, code: str) -> list[str]:
        """Every translation that a language has."""
        return self._catalogue(code, []).texts()

    def _unknown(self, where: str, text: str) -> str:
        notice = msg("{where} names the language {name}, which no pack has. Use {codes}.")
        return escaped(notice.fill(where=where, name=quoted(text), codes=listed(self.codes, "or")))

    def _catalogue(self, code: str, notices: list[str]) -> Catalogue:
        """A mod that is only a translation can reword gah's own. Any other only adds to it."""
        adding = [pack for pack in self._packs if not pack.has_only_looks]
        rewording = [pack for pack in self._packs if pack.has_only_looks]
        sources: list[Path | TranslationFile] = []
        for way in wider_codes(code):
            sources += _readable(adding, way, notices)
            sources += _bundled().get(way, ())
            sources += _readable(rewording, way, notices)
        return _merged(tuple(sources))


def files_of(pack: Pack) -> list[TranslationFile]:
    """A pack's `.po` files, which are read only now. It may raise `UnreadableFile`."""
    contents = pack.contents
    if not all(contents.files[name] for name in pack.translations):
        contents = read_contents(Path(pack.place), with_translations=True)
    return [
        TranslationFile(contents.root / name, language_of_file(name), data)
        for name, data in contents.files.items()
        if is_po(name)
    ]


def name_of(code: str) -> str:
    """What a language calls itself: `Deutsch`. One that Babel does not know keeps its code."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code, resolve_likely_subtags=False).display_name
    except (ValueError, UnknownLocaleError):
        name = None
    return name[:1].upper() + name[1:] if name else code


@cache
def _bundled() -> dict[str, list[Path]]:
    """Found by their names alone, since a resumed game reads no pack."""
    paths: dict[str, list[Path]] = {}
    for path in sorted(bundled_folder().glob("*/*.po")):
        paths.setdefault(language_of_file(path.name), []).append(path)
    return paths


def _readable(packs: Iterable[Pack], code: str, notices: list[str]) -> Iterator[TranslationFile]:
    for pack in (pack for pack in packs if code in map(language_of_file, pack.translations)):
        try:
            files = [file for file in files_of(pack) if file.language == code]
        except UnreadableFile:
            files = []
        sound = [file for file in files if _of_mod(file)]
        if not files or sound != files:
            notice = msg("A translation in {pack} cannot be read. To see why: {command}")
            check = command("mods", "check", pack.id)
            notices.append(notice.fill(pack=pack.manifest.name, command=check))
        yield from sound


@lru_cache(maxsize=64)
def _of_mod(file: TranslationFile) -> Translations | None:
    return compiled.cached(file.path, file.language, file.data)


@lru_cache(maxsize=8)  # what has been drawn in a language is kept by its catalogue's identity
def _merged(sources: tuple[Path | TranslationFile, ...]) -> Catalogue:
    files = (compiled.bundled(s) if isinstance(s, Path) else _of_mod(s) for s in sources)
    return Catalogue(filter(None, files))
