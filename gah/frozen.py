"""Mappings that games share, and that nobody may therefore change. Private."""

from collections.abc import Mapping
from copy import copy
from typing import Any, NoReturn, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Frozen(dict[K, V]):
    """A dict that refuses changes. Unlike a `MappingProxyType`, `json` and `pickle` take it."""

    __slots__ = ()

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("This mapping is shared and cannot be changed; change dict(it) instead.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Frozen, (dict(self),)


def frozen(value: Any) -> Any:
    """The same data, sharing nothing that could be changed. Lists and the like are copied."""
    if isinstance(value, (int, str)):
        return value
    if isinstance(value, dict) and type(value) not in (dict, Frozen):
        return copy(value)  # a plugin's Counter has to stay one
    if isinstance(value, (dict, Mapping)):  # dict first, as it is much the quicker test
        return Frozen({key: frozen(item) for key, item in value.items()})
    if type(value) in (list, tuple, set):
        return type(value)(map(frozen, value))
    return value
