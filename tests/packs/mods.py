"""Writes mods for tests, and reads back what gah makes of them."""

import json
import zipfile
from pathlib import Path
from textwrap import dedent

import pytest

from gah.folders import mods_folder
from gah.packs.loading.catalog import rules_for
from gah.packs.reading.faults import FaultyPack

DOCS = Path(__file__).parents[2] / "docs"
PLAYERS = ["human", "human"]
OWL = """\
[guest.owl]
name = "Owl"
colour = "blue"
order = { coffee = 2 }
vp = 3
"""


def manifest(id="mod", **fields):
    fields = {"id": id, "name": "A mod", "version": "1.0", "format": 1, **fields}
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())


def write_mod(cards="", id="mod", folder=None, **fields):
    folder = folder or mods_folder() / id
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.toml").write_text(manifest(id, **fields), encoding="utf-8")
    data = cards if isinstance(cards, bytes) else dedent(cards).lstrip("\n").encode()
    (folder / "cards.toml").write_bytes(data)
    return folder


def write_zip(path, members, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def rules_with(cards, **fields):
    write_mod(cards, **fields)
    return rules_for(["mod"])


def faults(*packs):
    """The faults of a mix, each without its folder."""
    with pytest.raises(FaultyPack) as error:
        rules_for(packs)
    folders = (str(Path(fault.file).parent) for fault in error.value.faults)
    return [
        str(f)[len(folder) + 1 :] for f, folder in zip(error.value.faults, folders, strict=True)
    ]


def faults_in(cards, **fields):
    write_mod(cards, **fields)
    return faults("mod")


def files_under(folder):
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())
