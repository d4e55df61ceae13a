"""For the tests that listen in on the drawing of pieces."""

from contextlib import contextmanager
from unittest.mock import patch

from gah.kit import lines, memory


@contextmanager
def afresh():
    """Nothing that is drawn in here is known from before."""
    lines._wrapped.cache_clear()
    with patch.object(memory, "voice", object):
        yield
