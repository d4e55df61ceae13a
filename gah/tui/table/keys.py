"""The table's keys. A binding's id is its name in the settings file."""

from collections.abc import Mapping

from textual.binding import Binding, BindingType
from textual.keys import key_to_character

_SHORT_NAMES = {"pageup": "pgup", "pagedown": "pgdn", "escape": "esc"}


def _key(key: str, action: str, description: str, about: str = "", id: str = "") -> Binding:
    return Binding(key, action, description, tooltip=about, id=f"table.{id or action}")


_KEYS = [
    _key("enter", "choose", "choose", "Do the natural thing under the cursor"),
    _key("escape", "back", "back out", "Give up a half-made choice"),
    _key("up", "move(0, -1)", "cursor up", id="up"),
    _key("down", "move(0, 1)", "cursor down", id="down"),
    _key("left", "move(-1, 0)", "cursor left", id="left"),
    _key("right", "move(1, 0)", "cursor right", id="right"),
    _key("pageup", "page(-1)", "page up", id="page_up"),
    _key("pagedown", "page(1)", "page down", id="page_down"),
    _key("tab", "turn_to(1)", "next panel", id="next_panel"),
    _key("shift+tab", "turn_to(-1)", "previous panel", id="previous_panel"),
    _key("g", "guests", "go to the guests"),
    _key("h", "hotel", "go to your hotel"),
    _key("c", "cafe", "go to the café"),
    _key("s", "staff", "go to your Staff"),
    _key("p", "politics", "go to the Politics cards"),
    _key("k", "emperor", "go to the Emperor track"),
    _key("o", "boards", "other hotels and boards", "Bring the next one forward"),
    *(_key(str(n), f"die({n})", f"go to die {n}", id=f"die_{n}") for n in range(1, 7)),
    _key("b", "boost", "boost", "Pay to make the die one stronger"),
    _key("v", "serve", "serve", "Move items from your kitchen to guests"),
    _key("e", "end", "end turn"),
    _key("x", "decline", "pass or decline", "Pass the turn, or go without a benefit"),
    _key("u", "undo", "undo"),
    _key("r", "redo", "redo"),
    _key("t", "hint", "hint", "What the strong bot would do; marks the game as assisted"),
    _key("i", "inspect", "inspect", "The card or tile under the cursor, in full"),
    _key("l", "log", "log", "All that has happened"),
    _key("z", "scores", "score sheet", "With the final score if the game ended now"),
    _key("n", "save_as", "save under a name"),
    _key("ctrl+s", "save_elsewhere", "save to another place", "A copy in a folder of your choice"),
    _key("question_mark", "help", "help", "This choice, its rule, and the keys"),
    _key("q", "leave", "save and leave"),
]
BINDINGS: list[BindingType] = [*_KEYS]


def key_label(key: str) -> str:
    """`?` for `question_mark` and `^p` for `ctrl+p`, but `enter` and `space` by name."""
    character = key_to_character(key) or ""
    if character.isprintable() and character.strip():
        return character
    return _SHORT_NAMES.get(key, key).replace("ctrl+", "^")


def key_names(keymap: Mapping[str, str]) -> dict[str, str]:
    """The first key of each action, as the table prints it, after the player's changes."""
    names = {"app.command_palette": keymap.get("app.commands", "ctrl+p")}
    names |= {binding.action: keymap.get(binding.id or "", binding.key) for binding in _KEYS}
    return {action: key_label(keys.split(",")[0]) for action, keys in names.items()}


def named_keys(names: Mapping[str, str]) -> list[tuple[str, str]]:
    """Each key with what it does, for the help. The arrows and the dice are one entry each."""
    single = [
        key for key in _KEYS if not key.action.startswith(("move", "page", "die", "turn_to(-"))
    ]
    return [
        ("arrows", "move the cursor"),
        (f"{names['die(1)']}-{names['die(6)']}", "go to that die"),
        *((names[key.action], key.description) for key in single),
        (names["app.command_palette"], "all commands"),
    ]
