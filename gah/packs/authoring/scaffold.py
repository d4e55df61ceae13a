"""Writes a small pack that works, for a new author to edit."""

import json
from pathlib import Path

from gah.engine.model.errors import PackError
from gah.packs.authoring.install import write_pack
from gah.packs.authoring.restate import restated, source_pack
from gah.packs.authoring.schema import schema_files
from gah.packs.loading.plugins import installed
from gah.packs.reading.ids import MAX_ID_LENGTH, slug, why_not_pack_id
from gah.packs.reading.manifest import FORMAT, MANIFEST
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import quoted

_MANIFEST = """\
#:schema schema/pack.json
# Editors with TOML support read the line above, and then complete and check as you type.

id = "{id}"
name = {name}
version = "1.0"
format = {format}
description = {description}

# Packs that this one cannot do without, and packs that it changes if they are on.
# `gah mods list` shows their ids.
requires = []
after = {after}
"""

_CARDS = """\
#:schema schema/cards.json
# Every .toml file in this folder is read. After an edit:
#   gah mods check {id}     finds faults, prints the cards and plays some games
#   gah mods try {id}       starts a game with the cards on the table

# A new guest. The heading gives the kind of card, and an id of your choice.
[guest.night-owl]
name = "Night Owl"
colour = "blue"                  # blue, red, yellow or green
order = {{ coffee = 2, cake = 1 }} # strudel, cake, wine, coffee
vp = 4
reward = [{{ do = "gain", krones = 2 }}, {{ do = "prepare_room", discount = 1 }}]

# A new Staff card. Its text is written for you, from what it does.
[staff.night-porter]
name = "Night Porter"
cost = 3
[[staff.night-porter.triggers]]
when = "accommodate"
where = {{ colour = "blue" }}
then = [{{ do = "gain", coffee = 1 }}]

# Take away the # of these lines to change one number of the game,
# [change.track.krones]
# start = 12

# or of these to leave a card in the box.
# [remove]
# guest = ["earl"]
"""


def new_pack(name: str, source: str | None = None, *, only_reconstructed: bool = False) -> Path:
    """Make a pack in the mods folder, and return its folder. `My Mod` gets the id `my-mod`.

    With a `source` it restates the entries of that pack, in place of two new cards.
    """
    id, title = id_and_title(name)
    description, after, cards = "A night owl, and a porter to let her in.", [], _CARDS.format(id=id)
    if source is not None:
        pack = source_pack(source)
        description, after = f"Other values for {pack.manifest.name}.", [pack.id]
        cards = restated(pack, only_reconstructed=only_reconstructed)
    facts = {"name": title, "description": description, "after": after}
    spelt = {key: json.dumps(fact, ensure_ascii=False) for key, fact in facts.items()}
    texts = {
        MANIFEST: _MANIFEST.format(id=id, format=FORMAT, **spelt),
        "cards.toml": cards,
        **schema_files(installed()),
    }
    return write_pack(id, {file: text.encode() for file, text in texts.items()})


def id_and_title(name: str) -> tuple[str, str]:
    """Those of a new pack, or `PackError`."""
    id = slug(name)
    if UNPRINTABLE.search(name) or "/" in name or "\\" in name or not id:
        raise PackError(f"{quoted(name)} cannot name a pack. Use a name like my-guests.")
    if len(name) > MAX_ID_LENGTH:
        raise PackError(f"A pack's name has at most {MAX_ID_LENGTH} characters.")
    if problem := why_not_pack_id(id):
        raise PackError(f"{problem}.")
    return id, id.replace("-", " ").capitalize() if name == id else name.strip()
