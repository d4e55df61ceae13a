"""Each test runs with the standard library's decorator too, which is the measure of ours."""

import copy
import dataclasses
import inspect
from dataclasses import FrozenInstanceError, dataclass, field
from functools import cached_property, partial
from typing import ClassVar

import pytest

from gah.frozen_classes import frozen_class


@pytest.fixture(params=[frozen_class, partial(dataclass, frozen=True)], ids=["ours", "standard"])
def decorate(request):
    return request.param


@pytest.fixture
def Card(decorate):
    @decorate
    class Card:
        kind: ClassVar[str] = "card"
        name: str
        cost: int = 0
        tags: dict = field(default_factory=dict, hash=False)
        note: str = field(default="", compare=False, repr=False)

        @cached_property
        def title(self):
            return self.name.title()

    return Card


def test_fields_defaults_and_signature(Card):
    assert [each.name for each in dataclasses.fields(Card)] == ["name", "cost", "tags", "note"]
    assert list(inspect.signature(Card).parameters) == list(Card.__match_args__)
    assert dataclasses.astuple(Card("cook", note="old")) == ("cook", 0, {}, "old")
    assert Card("cook").tags is not Card("cook").tags
    assert (Card.note, hasattr(Card, "tags")) == ("", False)
    with pytest.raises(TypeError, match=r"Card.__init__\(\) missing .* 'name'"):
        Card()


def test_equality_hash_and_repr(Card):
    assert Card("cook", 1, note="a") == Card("cook", 1, note="b") != Card("cook", 2)
    assert Card("cook", tags={"a": 1}) != Card("cook") != ("cook", 0, {})
    assert hash(Card("cook", 1, {"a": 1})) == hash(("cook", 1))
    assert repr(Card("cook", note="a")).endswith("Card(name='cook', cost=0, tags={})")


def test_nothing_can_be_changed(Card):
    card = Card("cook")
    for change in (
        partial(setattr, card, "cost", 1),
        partial(setattr, card, "other", 1),
        partial(delattr, card, "cost"),
    ):
        with pytest.raises(FrozenInstanceError):
            change()
    assert card.title == "Cook"
    assert dataclasses.replace(card, cost=2) == Card("cook", 2)
    assert copy.deepcopy(card) == card


@pytest.mark.parametrize("extend", [frozen_class, partial(dataclass, frozen=True)])
def test_a_subclass_adds_and_overrides_fields(Card, extend):
    @extend(kw_only=True)
    class Staff(Card):
        cost: int = 5
        timing: str

        def __post_init__(self):
            object.__setattr__(self, "name", self.name.upper())

    assert dataclasses.astuple(Staff("cook", timing="once")) == ("COOK", 5, {}, "", "once")
    assert Staff.__match_args__ == ("name", "tags", "note")
    assert Card("cook").cost == 0
    with pytest.raises(TypeError):
        Staff("cook", {}, "", "once")


def test_a_plain_subclass_keeps_the_fields_frozen_and_may_add_attributes(Card):
    class Plain(Card):
        pass

    plain = Plain("cook")
    plain.uses = 1
    assert plain.uses == 1 and plain != Card("cook")
    with pytest.raises(FrozenInstanceError):
        plain.cost = 1


def test_a_class_keeps_its_own_methods_and_needs_no_fields(decorate):
    @decorate
    class End:
        def __repr__(self):
            return "end"

    assert {End(), End()} == {End()}
    assert repr(End()) == "end"
