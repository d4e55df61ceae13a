"""The table's keys: the panels' own, and those of the whole table.

A binding's id is its name in the settings file.
"""

from collections.abc import Mapping, Sequence

from textual.binding import Binding

from gah.engine.runtime.ruleset import Ruleset
from gah.session import Shortcut
from gah.text import msg
from gah.tui.table.panels.cafe import CafePanel
from gah.tui.table.panels.dice import DicePanel
from gah.tui.table.panels.emperor import EmperorPanel
from gah.tui.table.panels.guests import GuestsPanel
from gah.tui.table.panels.header import HeaderPanel
from gah.tui.table.panels.hotel import HotelPanel
from gah.tui.table.panels.news import NewsPanel
from gah.tui.table.panels.panel import key
from gah.tui.table.panels.politics import PoliticsPanel
from gah.tui.table.panels.prompt import PromptPanel
from gah.tui.table.panels.staff import StaffPanel
from gah.tui.table.side.side import Side
from gah.tui.widgets.footer import key_label

ARROWS = (
    key("up", "move(0, -1)", msg("cursor up"), id="up"),
    key("down", "move(0, 1)", msg("cursor down"), id="down"),
    key("left", "move(-1, 0)", msg("cursor left"), id="left"),
    key("right", "move(1, 0)", msg("cursor right"), id="right"),
)
PAGES = (
    key("pageup", "page(-1)", msg("page up"), id="page_up"),
    key("pagedown", "page(1)", msg("page down"), id="page_down"),
)
UNDO = key("u", "undo", msg("undo"), show=True)
REDO = key("r", "redo", msg("redo"))
HELP = key(
    "question_mark", "help", msg("help"), msg("This choice, its rule, and the keys"), show=True
)
LEAVE = key("q", "leave", msg("quit"), msg("Save and leave"), show=True)
BACKWARDS = key("shift+tab", "turn_to(-1)", msg("previous panel"), id="previous_panel")

BINDINGS: list[Binding] = [
    key("enter", "choose", msg("choose"), msg("Do the natural thing under the cursor")),
    key("escape", "back", msg("back out"), msg("Give up a half-made choice")),
    *ARROWS,
    *PAGES,
    *GuestsPanel.KEYS,
    *DicePanel.KEYS,
    *HotelPanel.KEYS,
    *CafePanel.KEYS,
    *StaffPanel.KEYS,
    *Side.KEYS,
    *PoliticsPanel.KEYS,
    *EmperorPanel.KEYS,
    *PromptPanel.KEYS,
    key(
        "i", "inspect", msg("inspect"), msg("The card or tile under the cursor, in full"), show=True
    ),
    UNDO,
    REDO,
    key(
        "t",
        "hint",
        msg("hint"),
        msg("What the Master bot would do; marks the game as assisted"),
        show=True,
    ),
    *HeaderPanel.KEYS,
    *NewsPanel.KEYS,
    key("tab", "turn_to(1)", msg("next panel"), id="next_panel", show=True),
    BACKWARDS,
    HELP,
    LEAVE,
]
CHAT = Binding("m,f2", "chat", msg("chat"), priority=True, tooltip=msg("Write to the others"))
FRIENDS = Binding(
    "f,f3", "friends", msg("friends"), priority=True, tooltip=msg("Passwords, and who has joined")
)
"""These two are bound only at a table among friends. The second key is for a player who has
given the first to something else."""


def shortcuts(added: Mapping[str, Shortcut]) -> list[Binding]:
    """The keys that plugins give to their moves."""
    return [
        key(shortcut.key, f"verb({verb!r})", shortcut.name, id=verb)
        for verb, shortcut in added.items()
    ]


def key_names(
    keymap: Mapping[str, str], rules: Ruleset | None = None, bindings: Sequence[Binding] = BINDINGS
) -> dict[str, str]:
    """The first key of each action, as the table prints it, after the player's changes.

    A plugin's move has none if its key is taken.
    """
    names = {"app.command_palette": keymap.get("app.commands", "ctrl+p")}
    names |= {binding.action: keymap.get(binding.id or "", binding.key) for binding in bindings}
    taken = {key_label(one) for keys in names.values() for one in keys.split(",")}
    for binding in shortcuts(rules.registry.keys if rules else {}):
        wanted = keymap.get(binding.id or "", binding.key).split(",")
        if free := [one for one in wanted if key_label(one) not in taken]:
            names[binding.action] = free[0]
            taken.add(key_label(free[0]))
    return {action: key_label(keys.split(",")[0]) for action, keys in names.items()}


def named_keys(names: Mapping[str, str], rules: Ruleset) -> list[tuple[str, str]]:
    """Each key with what it does, for the help. The arrows and the dice are one entry each."""
    dice = [binding for binding in DicePanel.KEYS if binding.key.isdigit()]
    folded = (*ARROWS, *PAGES, *dice, BACKWARDS)
    single = [
        binding
        for binding in (*BINDINGS, CHAT, FRIENDS, *shortcuts(rules.registry.keys))
        if binding not in folded
    ]
    return [
        (msg("arrows"), msg("move the cursor")),
        (f"{names[dice[0].action]}-{names[dice[-1].action]}", msg("go to that die")),
        *(
            (names[binding.action], binding.description)
            for binding in single
            if binding.action in names
        ),
        (names["app.command_palette"], msg("all commands")),
    ]
