"""Installs a small mod for a test."""

from gah.folders import mods_folder


def install(cards, id="mine"):
    """Put a pack with this TOML in the mods folder, and return the packs to play with."""
    folder = mods_folder() / id
    folder.mkdir(parents=True)
    manifest = f'id = "{id}"\nname = "Mine"\nversion = "1.0"\nformat = 1\ndescription = "A test."\n'
    (folder / "pack.toml").write_text(manifest, encoding="utf-8")
    (folder / "cards.toml").write_text(cards, encoding="utf-8")
    return [id]
