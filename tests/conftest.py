import os

import pytest

os.environ.pop("NO_COLOR", None)  # it would change every snapshot


@pytest.fixture(autouse=True)
def gah_home(tmp_path, monkeypatch):
    """Keep every test away from the user's own saves, settings and mods."""
    home = tmp_path / "home"
    monkeypatch.setenv("GAH_HOME", str(home))
    return home
