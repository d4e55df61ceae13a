"""An effect with counts among its numbers, or with conditions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gah.engine.model.abilities.conditions import Conditions, all_hold, describe_conditions
from gah.engine.model.abilities.variables import explained, variables_in
from gah.engine.model.pieces import Effect, describe_all
from gah.engine.vocabulary.effects.control import Choose, InOrder
from gah.frozen_classes import frozen_class
from gah.text import msg

if TYPE_CHECKING:
    from gah.engine.runtime.position import Position
    from gah.engine.runtime.ruleset import Ruleset
    from gah.engine.runtime.table import Table


@frozen_class
class Reckoned(Effect):
    """The decoder wraps such an effect, so that it only ever meets plain numbers itself."""

    effect: Any
    only_if: Conditions = ()
    factor: int = 1

    @cached_property
    def _counted(self) -> dict[str, Any]:
        values = {field.name: getattr(self.effect, field.name) for field in fields(self.effect)}
        return {name: value for name, value in values.items() if any(variables_in([value]))}

    def describe(self, rules: Ruleset) -> str:
        return self._text(rules, brief=False)

    def brief(self, rules: Ruleset) -> str:
        return self._text(rules, brief=True)

    def _text(self, rules: Ruleset, *, brief: bool) -> str:
        text = describe_all([self.effect] * self.factor, rules, brief=brief)
        text = explained(text, self._counted.values(), rules)
        if not self.only_if:
            return text
        condition = describe_conditions(self.only_if, rules)
        if isinstance(self.effect, InOrder | Choose):  # it is not only their last part's
            return msg("if {condition} ({effects})", condition=condition, effects=text)
        return msg("{effect} if {condition}", effect=text, condition=condition)

    def _now(self, position: Position) -> tuple[Effect, ...]:
        variables = variables_in(self._counted.values())
        if any(variable.value(position) < variable.limits.low for variable in variables):
            return ()  # it is to be done 0 times
        if not all_hold(self.only_if, position):
            return ()
        return self.with_numbers(position.number)

    def with_numbers(self, number: Callable[[int], int]) -> tuple[Effect, ...]:
        """The effect, with what a function makes of each of its numbers."""
        values = {name: _plain(value, number) for name, value in self._counted.items()}
        effect: Effect = replace(self.effect, **values)
        return effect.scaled(self.factor) if self.factor > 1 else (effect,)

    def possible(self, position: Position) -> bool:
        return all(effect.possible(position) for effect in self._now(position))

    def resolve(self, table: Table) -> None:
        table.offer(*self._now(table))

    def scaled(self, factor: int) -> tuple[Effect, ...]:
        return (replace(self, factor=self.factor * factor),)


def _plain(value: Any, number: Callable[[int], int]) -> Any:
    if isinstance(value, Mapping):
        return {key: number(each) for key, each in value.items()}
    return number(value)
