"""Words for Textual's own widgets. Nothing in them is ever read as markup."""

from textual.content import Content
from textual.widgets import Input, Static

from gah.text import printable, readable, say


def plain(text: str, style: str = "") -> Content:
    """A message in the reader's language, or anyone's text as it stands, in one of our styles."""
    content = Content("\n".join(map(readable, say(text).split("\n"))))
    return content.stylize(style) if style else content


class MessageLabel(Static):
    """Text that keeps its message, and so can be said again in another language."""

    def __init__(
        self, text: str = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(plain(text), id=id, classes=classes)
        self._text = text

    def show(self, text: str) -> None:
        """Other text."""
        self._text = text
        self.reword()

    def reword(self) -> None:
        """The same, as the reader's language now has it."""
        self.update(plain(self._text))


class TextBox(Input):
    """One line of text. It refuses control characters, which a paste could hand to the terminal."""

    def __init__(self, value: str = "", *, placeholder: str = "", framed: bool = False) -> None:
        super().__init__(
            printable(value),
            readable(placeholder),
            restrict=r"[^\x00-\x1f\x7f-\x9f]*",
            compact=not framed,
            classes="pane" if framed else "",
        )
        self.cursor_blink = False  # which would keep the CPU busy
