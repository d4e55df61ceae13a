import pytest


@pytest.fixture(autouse=True)
def hasty_master(monkeypatch):
    """None of this hangs on how long Master thinks."""
    monkeypatch.setattr("gah.bots.search.master.POSITIONS", 700)
