"""What a finished challenge has brought the player."""

from __future__ import annotations

from dataclasses import replace

from gah.engine.challenges.entries import challenge_of
from gah.session.career.listing import SoloCareer, load_career
from gah.session.session import Session


class Ending:
    """It works as well for a challenge that has since been changed or removed."""

    def __init__(self, session: Session) -> None:
        game, challenge, career = session.finished(), challenge_of(session.rules), load_career()
        self.id, self.name, self.assisted = challenge.id, challenge.name, game.assisted
        self.table, self.goals = game.table, game.table.goals
        self.stars = 0 if game.assisted else sum(goal.is_met for goal in self.goals)
        self.best = min(career.progress.stars(self.id), len(self.goals))
        self.notices = career.progress.notices
        self.is_worth_keeping = not challenge.stop_after
        """Games of a few turns would only fill the list of saves."""
        chapter = career.chapter_of(self.id)
        self.section = chapter.section if chapter else None
        self.has_solution = bool(chapter and challenge.solution_moves and not challenge.steps)
        self.is_lesson, self.recap = bool(challenge.steps), challenge.recap
        self.next = career.next_after(self.id)

        road = career.road_of(self.id)
        others = [each for each in career.progress.games if not each.id.startswith(session.id)]
        before = SoloCareer(replace(career.progress, games=others), career.is_all_open)
        was_open = {each.id for each in before.road_of(self.id) if each.is_open} | {self.id}
        self.opened = [each for each in road if each.is_open and each.id not in was_open]
        """What this game's stars have opened."""
        earned = sum(each.stars for each in road)
        wanting = (each.opens_at - earned for each in road if not each.is_open)
        self.stars_wanting = 0 if self.next else min(wanting, default=0)
        """How many more open the next one, if none is open."""
