"""What is declared, and what the sdist and the wheel hold."""

import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
DEV = PYPROJECT["project"]["optional-dependencies"]["dev"]


def test_the_dev_group_is_the_dev_extra():
    assert PYPROJECT["dependency-groups"]["dev"] == DEV


def test_the_checkers_are_pinned_and_the_tutorial_gets_its_pip():
    exact = {name for name, equals, _ in (each.partition("==") for each in DEV) if equals}
    assert {"mypy", "ruff", "import-linter"} <= exact
    assert "pip" in DEV


def test_the_readme_has_commands_for_powershell_5():
    blocks = re.findall(r"```powershell\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    assert r"Scripts\gah" in (text := "".join(blocks)) and r"Scripts\pytest" in text
    assert "&&" not in text and "/" not in text


def build(kind, source, folder):
    script = f"import sys, setuptools.build_meta as backend; backend.build_{kind}(sys.argv[1])"
    subprocess.run([sys.executable, "-c", script, folder], cwd=source, check=True)
    (archive,) = folder.iterdir()
    return archive


@pytest.mark.skipif(not (ROOT / ".git").exists() or not shutil.which("git"), reason="needs a clone")
def test_the_sdist_holds_the_repository_and_the_wheel_the_product(tmp_path):
    listing = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    tracked = {name for name in listing.split("\0") if (ROOT / name).is_file()}
    for name in tracked:
        (copy := tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy)

    with tarfile.open(build("sdist", tmp_path / "source", tmp_path / "sdist")) as sdist:
        assert tracked - {name.partition("/")[2] for name in sdist.getnames()} == set()

    with zipfile.ZipFile(build("wheel", tmp_path / "source", tmp_path / "wheel")) as wheel:
        shipped = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert shipped == {
        package + name.removeprefix(folder)
        for package, folder in PYPROJECT["tool"]["setuptools"]["package-dir"].items()
        for name in tracked
        if name.startswith(f"{folder}/")
    }
