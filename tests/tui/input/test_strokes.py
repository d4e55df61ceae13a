import pytest

from gah.tui.input.strokes import Stroke


def verdicts(*times):
    """A press is P, a repeat is r, and ? is one that the next reports have to decide."""
    stroke, found = Stroke(), ""
    for time in times:
        stroke = stroke.then("enter", time)
        found += "r" if stroke.is_repeat else "?" if stroke.proof else "P"
    return found


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        pytest.param((0, 0.5, 0.53, 0.56), "P?rr", id="held"),
        pytest.param((0, 0.25, 0.333, 0.416), "P?rr", id="held on a slow keyboard"),
        pytest.param((0, 0.03, 0.06), "Prr", id="held with no first delay"),
        pytest.param((0, 0.5, 0.53, 0.7), "P?r?", id="held, and held up"),
        pytest.param((0, 0.12, 0.24, 0.36), "PPPP", id="tapped"),
        pytest.param((0, 0.18, 0.24, 0.36), "PP?P", id="tapped, and one read late"),
        pytest.param((0, 0, 0), "P??", id="typed ahead"),
        pytest.param((0, 0.03, 2), "PrP", id="let go"),
    ],
)
def test_the_times_tell_a_press_from_a_repeat(times, expected):
    assert verdicts(*times) == expected


def test_another_key_is_never_a_repeat():
    assert Stroke("e", 0, is_repeat=True).then("x", 0.03) == Stroke("x", 0.03)
