"""What the releases promise. A pinned line may be added, but never changed or taken away."""

import pytest

from tests.surface.pin import files, pinned, present

GONE = (
    "These are promised and have gone or changed. Programs, plugins and packs rely on them, so "
    "put them back; a new name can stand beside the old one:"
)
NEW = (
    "These are public and not pinned. Make them private, or promise them for good: document them "
    "and run `python -m tests.surface.pin`:"
)


def widens(new, old):
    """Whether a signature of keywords alone takes every call of the old one, with its defaults."""
    (name, _, now), (was, star, before) = (line.partition("(*, ") for line in (new, old))
    now, before = (set(keywords.removesuffix(")").split(", ")) for keywords in (now, before))
    named = now | {key.partition("=")[0] for key in now}
    return bool(star) and name == was and before <= named and all("=" in k for k in now - before)


def complaints(promised, found):
    gone = {old for old in promised - found if not any(widens(new, old) for new in found)}
    groups = {GONE: gone, NEW: found - promised}
    return ["\n  ".join([advice, *sorted(lines)]) for advice, lines in groups.items() if lines]


@pytest.mark.parametrize("file", files(), ids=lambda file: file.stem)
def test_the_public_surface_is_as_pinned(file):
    if faults := complaints(pinned(file), present(file)):
        pytest.fail("\n".join([f"{file.name}:", *faults]), pytrace=False)


def test_a_renamed_name_is_reported_as_gone_and_as_new():
    assert complaints({"krones", "vp"}, {"coins", "vp"}) == [f"{GONE}\n  krones", f"{NEW}\n  coins"]


@pytest.mark.parametrize(
    ("new", "is_kept"),
    [
        ("A(*, a, c=0, b=1)", True),
        ("A(*, a=0, b=1)", True),
        ("A(*, a, b=1, c)", False),
        ("A(*, a, b=2, c=0)", False),
        ("A(*, a, b)", False),
        ("A(*, b=1, c=0)", False),
    ],
)
def test_a_class_may_gain_a_keyword_with_a_default(new, is_kept):
    assert widens(new, "A(*, a, b=1)") == is_kept
