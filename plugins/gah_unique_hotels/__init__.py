"""The Unique Hotels module of Let's Waltz!: entrances, and the hotels of solo opponents."""

from gah.plugin import Register, hookimpl
from gah_unique_hotels import entrances, opponents


@hookimpl
def gah_register(register: Register) -> None:
    """Add the two halves, which know nothing of each other."""
    entrances.add_to(register)
    opponents.add_to(register)
