"""A sweep over many cases, of which every run takes a few and `pytest --thorough` all."""

import pytest


def sweep(cases, *always):
    """For `parametrize`. A case with several values is a tuple."""
    cases = list(cases)
    assert always and all(case in cases for case in always), "the usual cases are among the cases"
    return [
        pytest.param(
            *(case if type(case) is tuple else [case]),
            marks=() if case in always else pytest.mark.thorough,
        )
        for case in cases
    ]
