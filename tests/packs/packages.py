"""The fixture `package`, for any test that needs a plugin of its own."""

import sys
from textwrap import dedent

import pytest

from gah.packs.loading import plugins
from gah.packs.reading import sources
from tests.packs.mods import write_mod


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Installs a package, with a plugin and a pack that are both called `extra`."""

    def forget():
        sys.modules.pop("gah_extra", None)
        for cached in (plugins.installed, plugins.package_of, sources._entry_points):
            cached.cache_clear()

    def install(code, cards="", pack="gah_extra.pack"):
        site = tmp_path / "site"
        write_mod(cards, "extra", site / "gah_extra" / "pack", plugin="extra")
        head = "from dataclasses import dataclass\nfrom gah.plugin import *\n"
        (site / "gah_extra" / "__init__.py").write_text(head + dedent(code))
        (info := site / "gah_extra-1.0.dist-info").mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: gah-extra\nVersion: 1.0\n")
        points = f"[gah.plugins]\nextra = gah_extra\n[gah.packs]\nextra = {pack}\n"
        (info / "entry_points.txt").write_text(points)
        monkeypatch.syspath_prepend(site)
        forget()

    yield install
    monkeypatch.undo()
    forget()
