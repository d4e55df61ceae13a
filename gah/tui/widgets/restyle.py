"""Changing the classes of a widget with much inside it."""

from collections.abc import Set

from textual.css.match import match
from textual.css.model import SelectorSet
from textual.dom import DOMNode


def change_classes(root: DOMNode, classes: Set[str]) -> None:
    """Like `set_classes`, but it restyles only the nodes that a changed class has a rule for.

    Textual restyles, and then repaints, all of them, which takes longer than a key may.
    """
    if not (changed := root.classes ^ classes):
        return
    sheet = root.app.stylesheet
    selectors = [
        selector
        for rule in sheet.rules
        for selector in rule.selector_set
        if any(part.name in changed for part in selector.selectors)
    ]
    before = _matching(root, selectors)
    root.update_classes({name: name in classes for name in changed}, update=False)
    sheet.update_nodes(dict.fromkeys([*before, *_matching(root, selectors)]))


def _matching(root: DOMNode, selectors: list[SelectorSet]) -> list[DOMNode]:
    return [
        node
        for node in root.walk_children(DOMNode, with_self=True)
        if match((s for s in selectors if s.selectors[-1].check(node)), node)
    ]
