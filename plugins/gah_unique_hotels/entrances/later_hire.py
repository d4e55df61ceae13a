"""An event for an entrance that must not react to the hire that it starts with."""

from gah.plugin import Event, Table, Topic, msg

LATER_HIRE = Topic(
    "later_hire",
    {
        "you": msg("you hire a Staff card after the setup"),
        "others": msg("another player hires a Staff card after the setup"),
        "anyone": msg("any player hires a Staff card after the setup"),
    },
)


def tell_later_hire(table: Table, event: Event) -> None:
    """Repeat each hire of the game proper as that event."""
    if table.phase != "setup":
        table.emit(LATER_HIRE.name)
