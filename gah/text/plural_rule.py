"""A catalogue's plural rule, such as `n != 1`: an expression of C, which is worked out and not run.

gettext and Babel both turn a rule into Python and execute that.
"""

import operator
import re
from collections.abc import Callable
from functools import lru_cache

PluralRule = Callable[[int], int]

MAX_LENGTH = 600
MAX_DEPTH = 20
_TOKEN = re.compile(r"[0-9]{1,9}|\|\||&&|[=!<>]=|\S")
_OPERATORS: tuple[dict[str, Callable[[int, int], int]], ...] = (
    {"||": lambda a, b: bool(a or b)},
    {"&&": lambda a, b: bool(a and b)},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": lambda a, b: b and a // b, "%": lambda a, b: b and a % b},
)
"""From the loosest to the tightest. A division by zero gives zero."""


@lru_cache(maxsize=64)
def plural_rule(text: str) -> PluralRule:
    """What gives the number of the form for an amount. `ValueError` says why a text is no rule."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"it is longer than {MAX_LENGTH} characters")
    reader = _RuleReader(text)
    rule = reader.choice(0)
    reader.expect("")
    return rule


class _RuleReader:
    def __init__(self, text: str) -> None:
        self._tokens = ["", *reversed(_TOKEN.findall(text))]

    def _takes(self, token: str) -> bool:
        if is_next := self._tokens[-1] == token:
            self._tokens.pop()
        return is_next

    def _out_of_place(self) -> ValueError:
        token = self._tokens[-1]
        return ValueError(f"{token!r} is out of place" if token else "it ends too early")

    def expect(self, token: str) -> None:
        if not self._takes(token):
            raise self._out_of_place()

    def choice(self, depth: int) -> PluralRule:
        condition = self._operation(0, depth)
        if not self._takes("?"):
            return condition
        then = self.choice(depth + 1)
        self.expect(":")
        otherwise = self.choice(depth + 1)
        return lambda n: then(n) if condition(n) else otherwise(n)

    def _operation(self, level: int, depth: int) -> PluralRule:
        if level == len(_OPERATORS):
            return self._operand(depth)
        first, others = self._operation(level + 1, depth), []
        while self._tokens[-1] in _OPERATORS[level]:
            apply = _OPERATORS[level][self._tokens.pop()]
            others.append((apply, self._operation(level + 1, depth)))

        def value(n: int) -> int:
            result = first(n)
            for apply, other in others:
                result = int(apply(result, other(n)))
            return result

        return value if others else first

    def _operand(self, depth: int) -> PluralRule:
        if depth > MAX_DEPTH:
            raise ValueError(f"it is nested deeper than {MAX_DEPTH} levels")
        if self._takes("n"):
            return int
        if self._takes("!"):
            denied = self._operand(depth + 1)
            return lambda n: int(not denied(n))
        if self._takes("("):
            inner = self.choice(depth + 1)
            self.expect(")")
            return inner
        if not (self._tokens[-1].isascii() and self._tokens[-1].isdigit()):
            raise self._out_of_place()
        number = int(self._tokens.pop())
        return lambda n: number
