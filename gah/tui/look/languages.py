"""The languages that the settings and the palette offer."""

from gah.packs.languages.offered import LanguagesOnOffer, name_of
from gah.text import term


def language_choices() -> dict[str, str]:
    """Each one's name for itself, by the code that the settings hold. It reads the mods folder."""
    names = {code: name_of(code) for code in LanguagesOnOffer().codes}
    return {"": term("language", "automatic"), **names}
