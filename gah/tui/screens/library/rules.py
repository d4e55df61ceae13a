"""The rules: the help pages of the packs, to read and to search."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import partial

from gah.kit.lines import Line, words
from gah.packs.loading.catalog import available_packs
from gah.packs.reading.manifest import HelpTopic, Manifest
from gah.text import msg, say
from gah.tui.screens.library.browser import Article, Browser
from gah.tui.widgets.text import plain


class RulesScreen(Browser):
    """The rules of some packs. It opens on the page that explains the moves with this verb."""

    HEADING = msg("Rules")
    PLACEHOLDER = msg("such as: emperor penalty")

    def __init__(self, packs: Iterable[str], verb: str = "") -> None:
        found = available_packs()
        manifests = [found[id].manifest for id in packs if id in found]
        pages = [(manifest, topic) for manifest in manifests for topic in manifest.help]
        first = next((index for index, (_, topic) in enumerate(pages) if verb in topic.moves), 0)
        super().__init__([_article(*page) for page in pages], first)


def _article(manifest: Manifest, topic: HelpTopic) -> Article:
    row = plain(topic.title)
    return Article(topic.title, manifest.name, row, [topic.text], partial(_lines, topic))


def _lines(topic: HelpTopic) -> list[Line]:
    return [words(line) for line in reflowed(say(topic.text)).split("\n")]


def reflowed(text: str) -> str:
    """Join the lines that an author wrapped. Paragraphs, lists and indented lines stay apart."""
    return re.sub(r"(?<=\S)\n(?![-*] |\d+\. |\s)", " ", text.strip())
