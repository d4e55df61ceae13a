"""The JSON fields, with their types, and the CSV columns that the commands really print."""

import csv
import io
import json
import shutil
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from gah.cli import main
from gah.cli.host.report import as_json
from gah.hosting.invitations import Invitation

SAVES = Path(__file__).parents[2] / "saves" / "format-1"
SHOWN = ("every-module.toml", "finished.toml")
SIMULATE = ("simulate", "--games=9", "--jobs=1", "--seed=1", "--cards", *["--seat=bot:random"] * 2)
SWAPPED = (*SIMULATE, "--games=2", "--swap")
KEYED_BY_DATA = ("options", "kitchen", "lacks", "sources")
TYPES = {bool: "boolean", int: "number", float: "number", str: "text", list: "list", dict: "object"}


def lines():
    found = set(fields("simulate --json ", json.loads(printed(*SIMULATE, "--json"))))
    found.update(fields("simulate --json ", json.loads(printed(*SWAPPED, "--json"))))
    with TemporaryDirectory() as folder:
        for name in SHOWN:
            position = printed("show", "--json", str(shutil.copy(SAVES / name, folder)))
            found.update(fields("show --json ", json.loads(position)))
    found.update(fields("challenges --json ", json.loads(printed("challenges", "--json"))))
    door = SimpleNamespace(port=1, fingerprint="", invitations=[Invitation(0, "", "", "")])
    found.update(fields("host --json ", json.loads(as_json(door))))
    columns = next(csv.reader(printed(*SIMULATE, "--csv").splitlines()))
    for number, column in enumerate(columns, 1):
        place = "vp: LINE" if column.startswith("vp: ") else f"{number:02} {column}"
        found.add(f"simulate --csv column {place}")
    return found


def printed(*arguments):
    with redirect_stdout(io.StringIO()) as output:
        assert main(arguments) == 0
    return output.getvalue()


def fields(path, value):
    if isinstance(value, dict):
        is_data = path.rpartition(".")[2] in KEYED_BY_DATA
        parts = [(f"{path}.{'*' if is_data else key}", part) for key, part in value.items()]
    else:
        parts = [(f"{path}[]", part) for part in value] if isinstance(value, list) else []
    for inner, part in parts:
        if part is not None:
            yield f"{inner}: {TYPES[type(part)]}"
            yield from fields(inner, part)
