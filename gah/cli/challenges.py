"""`gah challenges`."""

from __future__ import annotations

import argparse
import json
import sys
from typing import TYPE_CHECKING, Any

from gah.cli.language import in_players_language
from gah.shell import command
from gah.text import msg, say, term, tr
from gah.text.finishing import escaped

if TYPE_CHECKING:
    from gah.session.career import Chapter, Listed


def add_parser(subparsers: Any) -> None:
    """Add the command."""
    parser = subparsers.add_parser(
        "challenges",
        help="list the challenges and your stars",
        description="List the lessons, the campaign, the puzzles and any mod's challenges, "
        "with the stars that you have earned.",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=list_them)


@in_players_language
def list_them(args: argparse.Namespace) -> int:
    """Print every challenge, open or not."""
    from gah.cli.tables import aligned, headings
    from gah.session.career.listing import load_career, unlisted
    from gah.storage.profile.settings import Settings

    career = load_career(settings := Settings.load())
    for notice in (*settings.notices, *career.progress.notices, *unlisted()):
        print(f"gah: {escaped(say(notice))}", file=sys.stderr)
    pairs = [(chapter, each) for chapter in career.chapters() for each in chapter.challenges]
    if args.json:
        print(json.dumps([_as_data(*pair) for pair in pairs], indent=2))
    elif pairs:
        first = headings(msg("Id"), msg("Stars"), term("of challenges", "Set"), msg("Name"))
        print("\n".join(aligned([first, *(_as_row(*pair) for pair in pairs)])))
        text = msg("You have {stars} of {most} stars. To play one: {command}", most=career.most)
        text = text.fill(stars=career.stars, command=command("new", "--challenge", "ID"))
        print(escaped(say(text)))
    else:
        print(tr("No pack has any challenges."))
    return 0


def _as_data(chapter: Chapter, challenge: Listed) -> dict[str, object]:
    return {
        "id": challenge.id,
        "name": challenge.name,
        "stars": challenge.stars,
        "goals": challenge.most,
        "open": challenge.is_open,
        "set": chapter.name,
        "section": chapter.section,
        "pack": chapter.pack,
    }


def _as_row(chapter: Chapter, challenge: Listed) -> tuple[str, ...]:
    locked = "" if challenge.is_open else msg("opens at {n}", n=challenge.opens_at)
    remark = challenge.problem or locked
    name = f"{say(challenge.name)} ({say(remark)})" if remark else challenge.name
    return challenge.id, f"{challenge.stars}/{challenge.most}", chapter.name, name
