"""What the masher sends: bytes, or a new size for the terminal."""

from typing import NamedTuple

LONGEST_BURST = 10
ENTER, ESCAPE, PALETTE = b"\r", b"\x1b", b"\x10"
MOVING = [b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D", b"\t", b"\x1b[Z", b"\x1b[5~", b"\x1b[6~"]
OTHER_KEYS = [b"\x1b[H", b"\x1b[F", b"\x1b[3~", b"\x7f", b"\x1bOP", b"\x13", b"\x15", b"\x1a", b" "]
# No slash and no dot, so that no typed path leads anywhere.
LETTERS = "abcdefghijklmnoprstuvwxyz123456?" * 6 + "q07[]$\\EXUZугчяжé&\"'(-§ß山"
PASTES = [
    "",
    "Ada",
    "[/",
    "[b]x",
    "two\nlines",
    "\x1b[31m",
    "\x07\x00",
    "山田" * 40,
    "\u202e",
    "9" * 400,
]
BAD_BYTES = [b"\xe9", b"\xff\xfe", b"\x80", b"\xf0\x9f", b"\x1b[M \xc8\x90", b"\x1b[99999999u"]
SIZES = [(80, 24), (80, 24), (80, 24), (120, 36), (100, 30), (160, 45), (60, 20)]


class Size(NamedTuple):
    columns: int
    rows: int


class Inputs:
    """A seed fixes the events, though not how they fall between the app's frames."""

    def __init__(self, random):
        self._random = random
        self.size = Size(80, 24)
        self._kinds = {
            "key": (44, self._key),
            "click": (18, self._click),
            "hover": (17, lambda: self._mouse(35)),
            "wheel": (12, lambda: self._mouse(random.choice([64, 65, 66, 67]))),
            "bad bytes": (5, lambda: random.choice(BAD_BYTES)),
            "paste": (3, lambda: b"\x1b[200~%b\x1b[201~" % random.choice(PASTES).encode()),
            "resize": (1, self._resize),
        }

    def burst(self):
        """Events with their kinds. One often comes several times over, as a double click does."""
        events, length = [], self._random.randint(1, LONGEST_BURST)
        weights = [weight for weight, _ in self._kinds.values()]
        while len(events) < length:
            (kind,) = self._random.choices(list(self._kinds), weights)
            events += [(kind, self._kinds[kind][1]())] * self._random.choice([1, 1, 1, 1, 2, 3])
        return events[:length]

    def _key(self):
        letters = [self._random.choice(LETTERS).encode()]
        groups = [[ENTER], [ESCAPE], [PALETTE], MOVING, OTHER_KEYS, letters]
        return self._random.choice(self._random.choices(groups, [22, 12, 1, 25, 4, 36])[0])

    def _place(self):
        return tuple(self._random.randint(1, length + 1) for length in self.size)

    def _mouse(self, button):
        return b"\x1b[<%d;%d;%dM" % (button, *self._place())

    def _click(self):
        """Now and then it is a drag."""
        button, start = self._random.choice([0, 0, 0, 0, 1, 2]), self._place()
        press = b"\x1b[<%d;%d;%dM" % (button, *start)
        if self._random.random() < 0.9:
            return press + press[:-1] + b"m"
        end = self._place()
        return press + b"\x1b[<%d;%d;%dM\x1b[<%d;%d;%dm" % (button + 32, *end, button, *end)

    def _resize(self):
        choice, randint = self._random.choice, self._random.randint
        odd = [(1, 1), (5, 3), (randint(1, 12), randint(1, 8)), (randint(1, 130), randint(1, 40))]
        self.size = Size(*choice([*SIZES, *odd]))
        return self.size
