import gc
import itertools
import os

import pytest
import rich.console
from hypothesis import HealthCheck, settings

from tests import like_windows
from tests.bots.installing import install_bots  # noqa: F401 - a fixture for every folder
from tests.packs.packages import package  # noqa: F401 - a fixture for every folder

# Whatever terminal the tests are run from, the app draws in English, for a capable one.
for name in ("NO_COLOR", "GAH_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
    os.environ.pop(name, None)
os.environ.update(TERM="xterm-256color", COLORTERM="truecolor", LANG="C.UTF-8")
rich.console.WINDOWS = False  # or it would ask the console, and not those variables

settings.register_profile(
    "quick",
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    print_blob=True,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "long", settings.get_profile("quick"), max_examples=5000, derandomize=False
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the whole of every sweep")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """One more than there are cores, since the app's tests often wait."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        rest = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=rest)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests are never garbage


def pytest_sessionfinish():
    gc.freeze()  # pytest's last five collections would outlast the time that a worker has to end


@pytest.fixture(autouse=True)
def seldom_collect_garbage():
    """Apps and games make many objects. The command line sets a threshold of its own."""
    gc.set_threshold(200_000)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Folders that are not made until they are used. `tmp_path` lists all earlier ones."""
    root = tmp_path_factory.mktemp("homes")
    return (root / str(number) for number in itertools.count())


@pytest.fixture(autouse=True)
def gah_home(request, homes, monkeypatch):
    """Keep every test away from the user's own saves, settings and mods."""
    has_folder = "tmp_path" in request.fixturenames
    home = request.getfixturevalue("tmp_path") / "home" if has_folder else next(homes)
    monkeypatch.setenv("GAH_HOME", str(home))
    return home


@pytest.fixture
def on_windows(monkeypatch):
    """gah takes the system for Windows."""
    like_windows.pretend(monkeypatch)
