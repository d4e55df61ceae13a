"""Every sign that the pieces use. The table's help explains each."""

CURSOR, CURSOR_END = "▸", "◂"
CHOOSABLE = "•"
TICK = "✓"
CROWN = "♛"
BONUS = "★"
NO_STAR = "☆"
PIP = "●"
TIMES = "×"
ELLIPSIS = "…"
SEATS = ("▲", "◆", "■", "▼")
"""A seat's marker, by its number."""
