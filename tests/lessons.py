"""The school's lessons, and a mod with one."""

from gah.packs.reading.challenge_list import read_challenges
from gah.packs.reading.sources import bundled_packs

GUIDED = "guided-game"
EVERY = [
    found.id
    for found in read_challenges(bundled_packs()["school"]).challenges
    if {*found.billing.packs} <= bundled_packs().keys()
]
LESSONS = [id for id in EVERY if id != GUIDED]
