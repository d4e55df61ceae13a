"""What is wrong with a pack's `.po` files."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from gah.packs.languages.codes import ENGLISH_CODE, wider_codes
from gah.packs.languages.entry_faults import SYMBOL, faults_in, forms_of, slots_of
from gah.packs.languages.offered import LanguagesOnOffer, TranslationFile, files_of
from gah.packs.languages.po_files import PoEntry, PoFile, parse_po
from gah.packs.reading.faults import Fault
from gah.packs.reading.pack import Pack
from gah.text.plural_rule import plural_rule
from gah.text.quoting import quoted, suggestion
from gah.text.template import CAPITAL, SIGNED, STAND_INS
from gah.toml_files import UnreadableFile

AMOUNTS_TRIED = range(1200)
OWN_FORMS = ("", SIGNED, *STAND_INS)
"""Those that gah gives by itself."""


class TranslationCheck:
    """It reads each of a pack's `.po` files."""

    def __init__(self, pack: Pack) -> None:
        self.faults: list[Fault] = []
        self.entries: dict[str, list[tuple[str, PoEntry]]] = defaultdict(list)
        """Those of each language, with the paths of their files."""
        self.unsound: set[tuple[str, PoEntry]] = set()
        try:
            files = files_of(pack) if pack.translations else []
        except UnreadableFile as error:
            self.faults.append(Fault(pack.place, "", "", error.problem))
            return
        for file in files:
            self._read(file)
        for language in self.entries:
            self._check_forms(pack, language)
            self._check_letters(language)

    def _read(self, file: TranslationFile) -> None:
        path = str(file.path)
        try:
            parsed = parse_po(file.data, file.language)
        except UnreadableFile as error:
            self.faults.append(Fault(path, "", "", error.problem, error.line))
            return
        if problems := list(_of_header(parsed, file.language)):
            self.faults += [Fault(path, "", "", problem) for problem in problems]
            return
        first: dict[str, PoEntry] = {}
        self.entries[file.language] += [(path, entry) for entry in parsed.entries]
        for entry in parsed.entries:
            for problem in faults_in(entry, parsed.forms) if entry.is_done else ():
                self.faults.append(fault_of(path, entry, problem))
                self.unsound.add((path, entry))
            if (earlier := first.setdefault(entry.key, entry)) is not entry:
                problem = f"stands twice, first on line {earlier.line}; remove one"
                self.faults.append(fault_of(path, entry, problem))

    def _check_forms(self, pack: Pack, language: str) -> None:
        """A card of a mod may ask for the forms that the language's main translation has."""
        done = [(path, entry) for path, entry in self.entries[language] if entry.is_done]
        texts = [text for _, entry in done for text in entry.texts]
        texts += LanguagesOnOffer(but=pack.id).texts(language)
        given = {name for text in texts for name, _ in forms_of(text) if name and "=" not in name}
        for path, entry in done:
            for slot, wish in dict.fromkeys(s for text in entry.texts for s in slots_of(text)):
                if (form := wish.removeprefix(CAPITAL)) not in (*given, *OWN_FORMS):
                    problem = f"{{{slot}:{wish}}} asks for a form that no translation has"
                    advice = suggestion(form, sorted(given)) if given else f"add a line @{form}"
                    self.faults.append(fault_of(path, entry, f"{problem}; {advice}"))

    def _check_letters(self, language: str) -> None:
        """Colour is never the only signal, so two items or two colours need two letters."""
        taken: dict[tuple[str, str], PoEntry] = {}
        for path, entry in self.entries[language]:
            kind, is_letter, _ = entry.english.context.partition(SYMBOL)
            if entry.is_done and is_letter:
                first = taken.setdefault((kind, entry.texts[0].lower()), entry)
                if first.english != entry.english:
                    problem = f"is also the {first.english.context}; choose another letter"
                    self.faults.append(fault_of(path, entry, problem))


def fault_of(path: str, entry: PoEntry, problem: str) -> Fault:
    """A problem with one entry of a file."""
    return Fault(path, "", quoted(entry.english.one), problem, entry.line)


def _of_header(file: PoFile, language: str) -> Iterator[str]:
    if not language:
        yield f"has to be named for its language, as in {file.language or 'fr'}.po"
    elif language == ENGLISH_CODE:
        yield "would not be read, as English is the original; name it for a region, as en_US.po"
    elif file.language and wider_codes(file.language)[0] != wider_codes(language)[0]:
        names = f"is named for the language {language!r}, but its header says {file.language!r}"
        yield f"{names}; rename it to {file.language}.po, or change its Language line"
    rule = plural_rule(file.rule)
    for n in (n for n in AMOUNTS_TRIED if not 0 <= rule(n) < file.forms):
        yield f"its plural rule gives {n} the form {rule(n)}, but nplurals is {file.forms}"
        break
