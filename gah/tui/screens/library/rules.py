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
from gah.tui.screens.library.rule_index import RuleIndex
from gah.tui.widgets.text import plain


class RulesScreen(Browser):
    """The rules of some packs. It opens on the page that explains the moves with this verb."""

    HEADING = msg("Rules")
    PLACEHOLDER = msg("a word or a question, such as: how do I win")
    NOT_FOUND = msg("No page has these words. Try another word for it.")

    def __init__(self, packs: Iterable[str], verb: str = "") -> None:
        found = available_packs()
        manifests = [found[id].manifest for id in packs if id in found]
        pages = [(manifest, topic) for manifest in manifests for topic in manifest.help]
        first = next((index for index, (_, topic) in enumerate(pages) if verb in topic.moves), 0)
        index = RuleIndex([(manifest.name, topic) for manifest, topic in pages])
        super().__init__([_article(*page) for page in pages], first, index)


def _article(manifest: Manifest, topic: HelpTopic) -> Article:
    row = plain(topic.title)
    return Article(topic.title, manifest.name, row, [topic.text], partial(_lines, topic))


def _lines(topic: HelpTopic) -> list[Line]:
    lines = [words(line) for line in reflowed(say(topic.text)).split("\n")]
    also = msg("Also found by: {keywords}", keywords=topic.keywords)
    return [*lines, [], words(also, "muted")] if topic.keywords else lines


def reflowed(text: str) -> str:
    """Join the lines that an author wrapped. Paragraphs, lists and indented lines stay apart."""
    return re.sub(r"(?<=\S)\n(?![-*] |\d+\. |\s)", " ", text.strip())
