"""Frozen dataclasses that cost little to define. Private.

`dataclass(frozen=True)` compiles six methods for each class, which came to a sixth of a start.
These classes compile only `__init__`, and that when it is first used. In all else they are
dataclasses: `fields` and `replace` take them, and a plugin's frozen dataclass can extend them.
"""

from collections.abc import Callable, Iterable
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields, replace
from functools import partial
from inspect import get_annotations
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@dataclass(frozen=True)
class _Model:
    """What `dataclass` notes about this one holds for all of ours."""


@overload
def frozen_class(cls: type[T], /) -> type[T]: ...
@overload
def frozen_class(*, kw_only: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen_class(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    """In place of `dataclass(frozen=True)`."""
    if cls is None:
        return partial(frozen_class, kw_only=kw_only)
    bases = (getattr(base, "__dataclass_fields__", {}) for base in cls.__mro__[:0:-1])
    inherited = {name: each for base in bases for name, each in base.items()}
    cls.__dataclass_fields__ = inherited | _own_fields(cls, kw_only)
    cls.__dataclass_params__ = vars(_Model)["__dataclass_params__"]
    for name, member in _members(fields(cls), _InitWhenUsed(cls)).items():
        if vars(cls).get(name) is None:
            setattr(cls, name, member)
    return cls


def _own_fields(cls: type, kw_only: bool) -> dict[str, Field[Any]]:
    """`dataclass` reads them from a stand-in, which is not frozen and so needs no methods."""
    hints = get_annotations(cls)
    given = {name: getattr(cls, name) for name in hints if hasattr(cls, name)}
    about = {"__annotations__": hints, "__module__": cls.__module__, "__doc__": "A stand-in."}
    stand_in: Any = type(cls.__name__, (), given | about)
    dataclass(init=False, repr=False, eq=False, kw_only=kw_only)(stand_in)
    for name, value in given.items():
        if isinstance(value, Field) and value.default is MISSING:
            delattr(cls, name)
        elif isinstance(value, Field):
            setattr(cls, name, value.default)
    return dict(stand_in.__dataclass_fields__)


def _members(every: tuple[Field[Any], ...], init: object) -> dict[str, object]:
    compared = _getter(each for each in every if each.compare)
    hashed = _getter(each for each in every if (each.compare if each.hash is None else each.hash))

    def equals(self: object, other: object) -> Any:
        return compared(self) == compared(other) if type(other) is type(self) else NotImplemented

    return _SHARED | {
        "__init__": init,
        "__eq__": equals,
        "__hash__": lambda self: hash(hashed(self)),
        "__match_args__": tuple(each.name for each in every if not each.kw_only),
    }


def _getter(some: Iterable[Field[Any]]) -> Callable[[object], object]:
    names = [each.name for each in some]
    return attrgetter(*names) if names else lambda self: ()


def _spelt(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _guarded(change: Callable[..., None]) -> Callable[..., None]:
    """A subclass that is no dataclass may have attributes of its own."""

    def guard(self: Any, name: str, *value: object) -> None:
        if name in self.__dataclass_fields__ or "__dataclass_fields__" in vars(type(self)):
            raise FrozenInstanceError(f"cannot change {name!r} of a {type(self).__name__}")
        change(self, name, *value)

    return guard


_SHARED: dict[str, object] = {
    "__repr__": _spelt,
    "__setattr__": _guarded(object.__setattr__),
    "__delattr__": _guarded(object.__delattr__),
    "__replace__": replace,
}


class _InitWhenUsed:
    """Puts the real `__init__` in its own place."""

    def __init__(self, cls: Any) -> None:
        self._cls = cls

    def __get__(self, instance: object, owner: type) -> Any:
        init = self._cls.__init__ = _compile_init(self._cls)
        return init.__get__(instance, owner)


def _compile_init(cls: Any) -> Any:
    scope: dict[str, Any] = {"_set": object.__setattr__, "_new": MISSING}
    by_place, by_name, body = ["self"], list[str](), []
    for each in fields(cls):
        name = parameter = value = each.name
        if each.default_factory is not MISSING:
            scope[f"_{name}_"] = each.default_factory
            parameter, value = f"{name}=_new", f"_{name}_() if {name} is _new else {name}"
        elif each.default is not MISSING:
            scope[f"_{name}_"], parameter = each.default, f"{name}=_{name}_"
        (by_name if each.kw_only else by_place).append(parameter)
        body.append(f"_set(self, {name!r}, {value})")
    body.append("self.__post_init__()" if hasattr(cls, "__post_init__") else "pass")
    parameters = [*by_place, "*", *by_name] if by_name else by_place
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(body)}", scope)
    scope["__init__"].__qualname__ = f"{cls.__qualname__}.__init__"
    return scope["__init__"]
