"""The challenges on offer, with the stars that the player has earned and what those open."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby

from gah.engine.challenges.entries import Section
from gah.frozen_classes import frozen_class
from gah.packs.loading.catalog import unknown_pack, unknown_seat
from gah.packs.loading.challenges import all_challenges
from gah.packs.reading.challenge_list import FoundChallenge, unreadable
from gah.packs.reading.pack import Pack
from gah.packs.reading.sources import packs_by_id
from gah.storage.profile.progress import Progress, load_progress
from gah.storage.profile.settings import Settings
from gah.storage.saves import SaveInfo, saves_of
from gah.text import listed, msg

_SECTIONS = ("school", "campaign", "puzzles")


@frozen_class
class Listed:
    """A challenge, and what the player has made of it."""

    id: str
    name: str
    story: str
    stars: int
    most: int
    is_finished: bool
    """Whether it was ever played to its end, with stars or without."""
    opens_at: int
    is_open: bool
    problem: str | None
    """What it lacks on this computer."""
    seats: tuple[str, ...]
    packs: tuple[str, ...]
    own_design: bool


@frozen_class
class Chapter:
    """A set of challenges."""

    id: str
    name: str
    story: str
    section: Section
    pack: str
    challenges: tuple[Listed, ...]
    pictures: tuple[str, ...] = ()

    @property
    def stars(self) -> int:
        """Those earned."""
        return sum(challenge.stars for challenge in self.challenges)

    @property
    def most(self) -> int:
        """Those that there are."""
        return sum(challenge.most for challenge in self.challenges)


class SoloCareer:
    """Every pack's challenges, by section: the bundled ones first, each in its pack's order."""

    def __init__(self, progress: Progress, all_open: bool) -> None:
        self.progress = progress
        self.is_all_open = all_open
        self._chapters: list[Chapter] = []
        known = packs_by_id()
        for _, of_pack in groupby(all_challenges(), lambda found: found.edit.pack):
            self._chapters += self._chapters_of(list(of_pack), known)
        self._chapters.sort(key=lambda chapter: _SECTIONS.index(chapter.section))

    def chapters(self, section: Section | None = None) -> list[Chapter]:
        """Those of one section, or all."""
        return [chapter for chapter in self._chapters if section in (None, chapter.section)]

    @property
    def stars(self) -> int:
        """All that were earned in the challenges that are here."""
        return sum(chapter.stars for chapter in self._chapters)

    @property
    def most(self) -> int:
        """All that there are."""
        return sum(chapter.most for chapter in self._chapters)

    def chapter_of(self, id: str) -> Chapter | None:
        """The set of a challenge, if that is still here."""
        chapters = (c for c in self._chapters if any(each.id == id for each in c.challenges))
        return next(chapters, None)

    def road_of(self, id: str) -> list[Listed]:
        """The challenges whose stars count together with this one's, in order."""
        if not (own := self.chapter_of(id)):
            return []
        chapters = (chapter for chapter in self.chapters(own.section) if chapter.pack == own.pack)
        return [challenge for chapter in chapters for challenge in chapter.challenges]

    def next_after(self, id: str) -> Listed | None:
        """The next one on its road that is open and can be played."""
        road = self.road_of(id)
        later = road[[challenge.id for challenge in road].index(id) + 1 :] if road else []
        return next((each for each in later if each.is_open and not each.problem), None)

    def _chapters_of(
        self, challenges: list[FoundChallenge], known: Mapping[str, Pack]
    ) -> Iterator[Chapter]:
        for of, members in groupby(challenges, lambda found: found.set):
            earned = sum(self._stars(f) for f in challenges if f.set.section == of.section)
            found = tuple(self._listed(each, earned, known) for each in members)
            pack = challenges[0].edit.pack.id
            yield Chapter(of.id, of.name, of.story, of.section, pack, found, of.pictures)

    def _stars(self, found: FoundChallenge) -> int:
        return min(self.progress.stars(found.id), found.most)

    def _listed(self, found: FoundChallenge, earned: int, known: Mapping[str, Pack]) -> Listed:
        billing, is_finished = found.billing, self.progress.has_finished(found.id)
        lacking = [id for id in (*billing.packs, *billing.needs) if unknown_pack(id, known)]
        lacking += [seat for seat in billing.seats if unknown_seat(seat, known)]
        return Listed(
            id=found.id,
            name=billing.name,
            story=billing.story,
            stars=self._stars(found),
            most=found.most,
            is_finished=is_finished,
            opens_at=billing.opens_at,
            is_open=self.is_all_open or is_finished or earned >= billing.opens_at,
            problem=msg("Not installed: {names}.", names=listed(lacking)) if lacking else None,
            seats=billing.seats,
            packs=billing.packs,
            own_design=billing.own_design,
        )


def load_career(settings: Settings | None = None) -> SoloCareer:
    """As the packs and the files are now. `progress.notices` are for the player."""
    return SoloCareer(load_progress(), (settings or Settings.load()).all_challenges_open)


def unfinished_try(id: str) -> SaveInfo | None:
    """The save of the last game of a challenge, if that can go on."""
    last = next(iter(saves_of(id)), None)
    return last if last and last.header and not last.header.finished else None


def unlisted() -> list[str]:
    """Why any challenge of a mod is missing from the list."""
    packs = [p for p in packs_by_id().values() if p.source != "bundled" and p.may_have_challenges]
    return [
        msg(
            "Some challenges of {pack} cannot be read: {fault}",
            pack=pack.id,
            fault=faults[0].message,
        )
        for pack in packs
        if (faults := unreadable(pack))
    ]
