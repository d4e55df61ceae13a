"""The card browser: every card and tile of a ruleset."""

from __future__ import annotations

from textual.content import Content

from gah.engine.model.entries import Entry, Guest
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.cards import is_card
from gah.kit.full_cards import full_card
from gah.text import sentence
from gah.tui.look.ink import Ink
from gah.tui.look.themes import colour_style
from gah.tui.screens.browser import Article, Browser
from gah.tui.screens.page import fitted, styled
from gah.tui.widgets.text import plain

FIRST_KINDS = ("guest", "staff", "politics", "emperor")
KIND_WIDTH = 9


class CardBrowser(Browser):
    """Searches names, kinds and full texts."""

    HEADING = "Cards"
    PLACEHOLDER = "such as: blue guest wine"

    def __init__(self, rules: Ruleset) -> None:
        kinds = dict.fromkeys([*FIRST_KINDS, *rules.registry.kinds])
        entries = (entry for kind in kinds for entry in rules.entries(kind).values())
        super().__init__([self._article(card, rules) for card in filter(is_card, entries)])

    def _article(self, entry: Entry, rules: Ruleset) -> Article:
        kind = sentence(entry.kind.replace("_", " "))
        style = colour_style(entry.colour) if isinstance(entry, Guest) else "$muted"
        row = Content(" ").join([fitted(styled(kind, style), KIND_WIDTH), plain(entry.name)])
        words = " ".join([entry.id, *rules.card_text(entry)])
        return Article(
            entry.name,
            kind,
            row,
            words,
            lambda: Ink.of(self.app, rules).content(full_card(rules, entry, 36)),
        )
