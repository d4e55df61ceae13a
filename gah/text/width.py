"""Text as a terminal shows it."""


def width_of(text: str) -> int:
    """The cells that text takes: two for a wide character, none for an accent on its own."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # its tables are loaded only for text that needs them

    return cell_len(text)


def printable(text: str) -> str:
    """Text without anything that a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
