"""The fixture `install_bots`, for any test that needs a bot of another package."""

import sys
from textwrap import dedent

import pytest

from gah.packs.loading.installed_bots import other_bots


@pytest.fixture
def install_bots(tmp_path, monkeypatch):
    """`install_bots(code, mine="decide")` installs the function `decide` as `bot:mine`."""

    def forget():
        sys.modules.pop("some_bots", None)
        other_bots.cache_clear()

    def install(code, **bots):
        (info := tmp_path / "bots" / "some_bots-1.0.dist-info").mkdir(parents=True)
        (info.parent / "some_bots.py").write_text(dedent(code), "utf-8")
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: some-bots\nVersion: 1.0\n")
        points = "".join(f"{name} = some_bots:{function}\n" for name, function in bots.items())
        (info / "entry_points.txt").write_text(f"[gah.bots]\n{points}", "utf-8")
        monkeypatch.syspath_prepend(info.parent)
        forget()

    yield install
    monkeypatch.undo()
    forget()
