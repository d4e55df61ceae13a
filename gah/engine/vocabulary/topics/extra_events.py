"""The events of the effects that no printed card uses."""

from gah.engine.model.topics import Fact, Topic
from gah.text import msg

_WORDS = Fact("effect")
GAMBLES = ("chance", "spare_die")
"""Events after which all hangs on chance. Their fact `effect` says what was at stake."""

EXTRA_EVENTS = (
    Topic(
        "chance",
        facts={"effect": _WORDS, "outcome": _WORDS},
        story=msg("chance had it for {who}: {outcome} ({source})"),
    ),
    Topic(
        "spare_die",
        facts={"effect": _WORDS, "roll": Fact()},
        story=msg("{who} rolled a {roll} ({source})"),
    ),
    Topic("die_rolled", story=msg("{who} rolled a {start} again, and got a {end} ({source})")),
    Topic("die_turned", story=msg("{who} turned a {start} into a {end} ({source})")),
    Topic("die_added", story=msg("{who} added a {die} to the board ({source})")),
    Topic("die_removed", story=msg("{who} removed a {die} from the board ({source})")),
    Topic("discard_guest", facts={"guest": Fact("guest")}, story=msg("{who} sent {guest} home")),
    Topic(
        "copy_reward", facts={"guest": Fact("guest")}, story=msg("{who} copied {guest}'s reward")
    ),
    Topic("guest_moved", facts={"guest": Fact("guest")}, story=msg("{who} took over {guest}")),
    Topic("copy_staff", facts={"staff": Fact("staff")}, story=msg("{who} copied {staff}")),
    Topic("refresh", facts={"staff": Fact("staff")}, story=msg("{who} can use {staff} again")),
    Topic("recall", facts={"staff": Fact("staff")}, story=msg("{who} took {staff} back in hand")),
    Topic("markers", facts={"markers": _WORDS}, story=msg("{who} left {markers} ({source})")),
    Topic("vacate", story=msg("{who} made room {room} vacant again")),
    Topic("starts_next", story=msg("{who} will start the next round")),
    Topic("game_ended", story=msg("{who} ended the game")),
)
