"""`gah mods`: make, check, try, install and remove packs."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from gah.cli.arguments import add_game_arguments
from gah.cli.output import print_path
from gah.engine.model.errors import PackError
from gah.folders import mods_folder, typed_path
from gah.packs.reading.faults import MAX_FAULTS, Fault, FaultyPack
from gah.shell import command
from gah.text import listed
from gah.text.finishing import escaped
from gah.text.superseded import counted
from gah.windows import shown_path

if TYPE_CHECKING:
    from gah.packs.reading.challenge_list import FoundChallenge
    from gah.packs.reading.pack import Pack


def add_parser(subparsers: Any) -> None:
    """Add the command. Without one of its own commands, it lists the packs."""
    parser = subparsers.add_parser(
        "mods",
        help="list, make, check, try, translate, install and remove mods",
        description="A mod is a folder of TOML files that adds, changes or removes cards and "
        "numbers. Start with: gah mods new my-mod",
    )
    parser.set_defaults(run=list_mods, in_english=True)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(
        name: str, run: Callable[[argparse.Namespace], int], text: str, *operand: str
    ) -> argparse.ArgumentParser:
        added: argparse.ArgumentParser = commands.add_parser(name, help=text, description=text)
        added.set_defaults(run=run)
        if operand:
            added.add_argument(operand[0].lower(), metavar=operand[0], help=operand[1])
        return added

    any_pack = "a folder, a zip, or an id from gah mods list"
    add("list", list_mods, "show each pack with its source, version and faults")
    making = add("new", new, "write a small pack that works, to edit", "NAME", "such as my-mod")
    making.add_argument(
        "--from", dest="source", metavar="PACK", help="restate that pack's entries instead"
    )
    making.add_argument(
        "--reconstructed",
        action="store_true",
        help="with --from, only the values that are not known from the printed game",
    )
    add("check", check, "find a pack's faults, print its cards and play it", "PATH", any_pack)
    add_game_arguments(
        add("try", try_mod, "play with a pack's cards dealt first", "NAME", any_pack)
    )
    text = "write the words to translate, as a gettext template"
    whose = "a pack with cards, for its own words; or else a mod for the whole game's, new or not"
    add("template", template, text, "NAME", whose).add_argument(
        "language", nargs="?", default="", metavar="LANGUAGE", help="such as fr, to begin fr.po"
    )
    add("install", install, "check a pack and copy it in", "PATH", "a folder or a zip")
    add("remove", remove, "take a mod out of the mods folder", "NAME", "its id or folder's name")


def list_mods(args: argparse.Namespace) -> int:
    """Print every pack. A broken one is part of the listing, not a failure of it."""
    from gah.cli.tables import aligned
    from gah.packs.checking.checkup import clashes_among
    from gah.packs.loading.catalog import available_packs, list_packs

    listings = list_packs()
    rows = [("ID", "VERSION", "SOURCE", "NAME")]
    for listing in listings:
        pack, broken = listing.pack, " (broken)" if listing.faults else ""
        rows.append((pack.id, pack.manifest.version, pack.source, pack.manifest.name + broken))
    heading, *lines = aligned(rows)
    _print(heading)
    for line, listing in zip(lines, listings, strict=True):
        _print(line)
        for fault in listing.faults:
            _print(f"    {fault}")
    _notes(clashes_among(available_packs()))
    _print(f"Mods go in {shown_path(mods_folder())}")
    return 0


def new(args: argparse.Namespace) -> int:
    """Write a pack. Its path comes last, on a line of its own, for scripts."""
    from gah.packs.authoring.scaffold import new_pack

    if args.reconstructed and args.source is None:
        raise PackError("--reconstructed needs the pack to take them from: add --from PACK.")
    folder = new_pack(args.name, args.source, only_reconstructed=args.reconstructed)
    _print(f"Edit cards.toml in the folder below. Then: {command('mods', 'check', folder.name)}")
    _print(f"To play with its cards dealt first: {command('mods', 'try', folder.name)}")
    print_path(folder)
    return 0


def check(args: argparse.Namespace) -> int:
    """Report on a pack."""
    from gah.packs.checking.changes import changes_of
    from gah.packs.checking.checkup import check_pack, known_with, pack_at

    pack = pack_at(args.path)
    checkup = check_pack(pack)
    if checkup.faults:
        if checkup.is_playable:
            _print_progress(pack)
        raise _refusal(checkup.faults, "")
    for change in changes_of(pack, known_with(pack)):
        _print(change.heading)
        for line in change.text:
            _print(f"    {line}")
    _print_progress(pack)
    _notes(checkup.notes)
    games = counted(checkup.games, "random game")
    solved = f" and {counted(checkup.solved, 'solution')}" if checkup.solved else ""
    played = f", and played {games}{solved}" if checkup.games or solved else ""
    _print(f"{pack.id} {pack.manifest.version} has no faults{played}.")
    return 0


def _print_progress(pack: Pack) -> None:
    if pack.translations:
        from gah.packs.checking.checkup import known_with
        from gah.packs.translating.progress import progress_of

        for line in progress_of(pack, known_with(pack)):
            _print(line)


def template(args: argparse.Namespace) -> int:
    """Write what there is to translate. The file to work on comes last, for scripts."""
    from gah.packs.translating.starting import write_template

    try:
        pack, count, paths = write_template(args.name, args.language)
    except FaultyPack as error:
        raise _refusal(error.faults, " Nothing was written.") from error
    files = listed(path.name for path in paths)
    _print(f"Wrote {count:,} messages to {files}.")
    if len(paths) == 1:
        way = (
            "Update each .po file from it" if pack.translations else "Make fr.po or the like of it"
        )
        _print(f"{way}, with Poedit, Weblate or gettext's own tools.")
    _print(f"To see how far a translation is: {command('mods', 'check', args.name)}")
    print_path(paths[-1])
    return 0


def try_mod(args: argparse.Namespace) -> int:
    """Open a game with a pack's cards on the table."""
    from gah.cli.play import play
    from gah.packs.checking.checkup import known_with, pack_at
    from gah.packs.checking.trial import showcase
    from gah.packs.loading.catalog import faults_of

    pack = pack_at(args.name)
    known = known_with(pack)
    if faults := faults_of(known[pack.id], known):
        raise _refusal(faults, "")
    if first := _only_for(pack):
        from gah.packs.loading.challenges import challenge_game

        return play(challenge_game(first.edit, known))
    return play(showcase(pack, known, args.seats, args.packs, args.seed, dict(args.options)))


def install(args: argparse.Namespace) -> int:
    """Check a pack and copy it into the mods folder."""
    from gah.packs.authoring import install

    try:
        pack, checkup, folder = install.install(typed_path(args.path))
    except FaultyPack as error:
        raise _refusal(error.faults, " Nothing was installed.") from error
    _notes(checkup.notes)
    first = _only_for(pack)
    play = command("new", *(("--challenge", first.id) if first else ("--with", pack.id)))
    look = "theme" if pack.manifest.themes else "language"
    way = f"Choose its {look} in the settings." if pack.has_only_looks else f"Play it with: {play}"
    _print(f"Installed {pack.id} {pack.manifest.version}. {way}")
    print_path(folder)
    return 0


def remove(args: argparse.Namespace) -> int:
    """Take a mod away."""
    from gah.packs.authoring import install
    from gah.packs.reading.sources import found_packs

    pack, kept = install.remove(args.name)
    place = shown_path(kept)
    _print(f"Removed {pack.id}. Games under way keep its cards. Its files are now in {place}")
    if users := [other.id for other in found_packs() if pack.id in other.manifest.requires]:
        _notes([f"It is required by {listed(users)}."])
    return 0


def _print(line: str) -> None:
    print(escaped(line))


def _only_for(pack: Pack) -> FoundChallenge | None:
    """The first challenge of a pack that has nothing else to play."""
    from gah.packs.reading.challenge_list import read_challenges

    return next(iter(read_challenges(pack).challenges), None) if pack.has_only_challenges else None


def _notes(notes: Iterable[str]) -> None:
    for note in notes:
        _print(f"note: {note}")


def _refusal(faults: tuple[Fault, ...], outcome: str) -> PackError:
    """Print faults a line each, in the form that editors jump to, and sum them up."""
    for fault in faults:
        print(fault, file=sys.stderr)
    verb = "Checking stopped at" if len(faults) == MAX_FAULTS else "Found"
    return PackError(f"{verb} {counted(len(faults), 'fault')}.{outcome}")
