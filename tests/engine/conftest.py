"""Games with a little plugin code of a test's own."""

import pytest

from gah.engine.runtime.registry import Register
from gah.packs.loading import catalog, compiler
from gah.storage.format import content


def forget_rulesets():
    catalog._bundled_mix.cache_clear()
    content._compile.cache_clear()


@pytest.fixture
def plug(monkeypatch):
    """Call it with a plugin's `gah_register`, and every new game has that plugin."""

    def install(gah_register):
        def registry_with(*arguments, **options):
            registry = real(*arguments, **options)
            gah_register(Register(registry))
            return registry

        monkeypatch.setattr(compiler, "registry_with", registry_with)
        monkeypatch.setattr(catalog, "_mixes", {})
        forget_rulesets()

    real = compiler.registry_with
    yield install
    forget_rulesets()
