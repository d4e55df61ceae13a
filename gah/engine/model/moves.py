"""Moves and their text form."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from gah.engine.model.errors import IllegalMove
from gah.frozen import Frozen
from gah.text import msg

MAX_MOVE_LENGTH = 500


class Move(NamedTuple):
    """One choice. `str(move)` gives text that `Game.play` accepts."""

    verb: str
    args: tuple[str, ...] = ()
    via: str = ""
    """The benefit that it spends, where two could apply."""

    def __str__(self) -> str:
        text = " ".join((self.verb, *self.args))
        return f"{text} via {self.via}" if self.via else text

    def __repr__(self) -> str:
        return f"<Move {self}>"


@lru_cache(maxsize=8192)
def move(verb: str, *args: str | int) -> Move:
    """Make a move from lower-case words without spaces: `move("prepare", "b2")`.

    A move whose first argument is a guest in the café is also offered on that guest.
    """
    return Move(verb, tuple(map(str, args)))


def parse_move(text: object) -> Move:
    """Read a move's text, whatever its case and spacing."""
    if not isinstance(text, str):
        raise IllegalMove(f"A move is a Move or its text, not {type(text).__name__}.")
    words = text.lower().split()
    if not words or len(text) > MAX_MOVE_LENGTH or not "".join(words).isprintable():
        raise IllegalMove(
            msg("{text} is not a move. A move reads like 'die 3'.", text=repr(text[:40]))
        )
    if len(words) > 2 and words[-2] == "via":
        return Move(words[0], tuple(words[1:-2]), words[-1])
    return Move(words[0], tuple(words[1:]))


def goods_words(goods: Mapping[str, int]) -> list[str]:
    """Spell goods as a move's arguments: `2 strudel 1 cake`."""
    return [word for what, amount in goods.items() if amount for word in (str(amount), what)]


@lru_cache(maxsize=1024)
def goods_in(words: tuple[str, ...]) -> Mapping[str, int]:
    """Read back what `goods_words` spelt. Anything else gives no goods."""
    amounts, names = words[::2], words[1::2]
    if len(amounts) != len(names) or not all(amount.isdecimal() for amount in amounts):
        return Frozen()
    return Frozen(zip(names, map(int, amounts), strict=True))


DONE = move("done")
END = move("end")
PASS = move("pass")
