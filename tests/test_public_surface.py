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


def complaints(promised, found):
    groups = {GONE: promised - found, NEW: found - promised}
    return ["\n  ".join([advice, *sorted(lines)]) for advice, lines in groups.items() if lines]


@pytest.mark.parametrize("file", files(), ids=lambda file: file.stem)
def test_the_public_surface_is_as_pinned(file):
    if faults := complaints(pinned(file), present(file)):
        pytest.fail("\n".join([f"{file.name}:", *faults]), pytrace=False)


def test_a_renamed_name_is_reported_as_gone_and_as_new():
    assert complaints({"krones", "vp"}, {"coins", "vp"}) == [f"{GONE}\n  krones", f"{NEW}\n  coins"]
