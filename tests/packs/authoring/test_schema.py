import json
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from gah.packs.authoring.scaffold import new_pack
from gah.packs.authoring.schema import schema_files
from gah.packs.loading.plugins import installed
from gah.packs.reading.sources import bundled_packs
from tests.packs.mods import OWL, faults_in

STAFF = '[staff.cook]\nname = "Cook"\ncost = 1\n'


@cache
def validator(name):
    return Draft7Validator(json.loads(schema_files(installed())[f"schema/{name}.json"]))


@pytest.mark.parametrize("pack", bundled_packs())
def test_the_bundled_packs_fit_the_schemas(pack):
    for path in Path(str(files("gah_content")), pack).glob("*.toml"):
        schema = validator("pack" if path.name == "pack.toml" else "cards")
        schema.validate(tomllib.loads(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "cards",
    [
        OWL.replace("colour", "color"),
        OWL.replace("3", '"3"'),
        OWL.replace("2", "0"),
        OWL.replace("guest", "guests"),
        OWL + 'reward = [{ do = "dance" }]',
        OWL + 'reward = [{ do = "hire", cost = 1 }]',
        OWL + 'reward = [{ do = "in_order", steps = [{ do = "gain", vp = "x" }] }]',
        STAFF + 'final = { vp = 1, count = "full" }',
        STAFF + 'modifiers = [{ of = "luck", add = 1 }]',
        "[change.rules.base]\ndice = [10, 12]",
        '[remove]\nguest = "earl"',
    ],
    ids=lambda cards: cards[-30:],
)
def test_the_schema_refuses_what_the_check_refuses(cards):
    assert faults_in(cards)
    assert not validator("cards").is_valid(tomllib.loads(cards))


def test_each_file_of_a_new_pack_fits_the_schema_that_it_points_to():
    folder = new_pack("mod")

    for name in ("pack.toml", "cards.toml"):
        text = (folder / name).read_text(encoding="utf-8")
        target = folder / text.partition("\n")[0].removeprefix("#:schema ")
        schema = json.loads(target.read_text(encoding="utf-8"))
        Draft7Validator.check_schema(schema)
        Draft7Validator(schema).validate(tomllib.loads(text))

    vp = schema["definitions"]["entry.guest"]["properties"]["vp"]
    assert vp["description"] == "What accommodating it scores."
