"""The keys that the player changed in the settings file."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from textual.binding import Binding, BindingType
from textual.keys import KEY_TO_UNICODE_NAME, Keys, key_to_character

from gah.text import msg

MODIFIERS = ("alt", "ctrl", "meta", "shift", "super")
_NAMED_KEYS = {key.value for key in Keys} | set(KEY_TO_UNICODE_NAME)


def changeable(app_bindings: Iterable[BindingType]) -> dict[str, Binding]:
    """The bindings that have an id, which is their name in the settings file."""
    from gah.packs.loading.plugins import each_installed  # only changed keys pay for these
    from gah.tui.table.keys import BINDINGS, shortcuts

    added = [binding for plugin in each_installed() for binding in shortcuts(plugin.keys)]
    bindings = [*BINDINGS, *added, *app_bindings]
    return {b.id: b for b in bindings if isinstance(b, Binding) and b.id}


def checked_keymap(
    wanted: Mapping[str, str], app_bindings: Iterable[BindingType]
) -> tuple[dict[str, str], list[str]]:
    """The changes that can be made, and a message for each that cannot."""
    if not wanted:
        return {}, []
    app_bindings = list(app_bindings)
    known = changeable(app_bindings)
    keymap: dict[str, str] = {}
    faults: list[str] = []
    for id, keys in wanted.items():
        if id not in known:
            faults.append(_unknown_action(id, known))
        elif bad := [key for key in keys.split(",") if not _is_key(_tidy(key))]:
            text = msg("{key} is not a key for {action}. Write j, f2 or ctrl+j.")
            faults.append(text.fill(key=repr(bad[0]), action=id))
        else:
            keymap[id] = ",".join(map(_tidy, keys.split(",")))
    fixed = [b for b in app_bindings if isinstance(b, Binding) and not b.id]
    # Dropping one change gives its action the old key back, which may clash in turn.
    while clash := _first_clash(keymap, [*known.values(), *fixed]):
        id, key, other = clash
        del keymap[id]
        text = msg("{action} cannot have the key {key}, which belongs to {other}.")
        faults.append(text.fill(action=id, key=key, other=other))
    return keymap, faults


def _unknown_action(id: str, known: Iterable[str]) -> str:
    if close := get_close_matches(id, known, n=1):
        text = msg("There is no action {action} to give a key. Did you mean {other}?")
        return text.fill(action=repr(id), other=close[0])
    text = msg("There is no action {action} to give a key. The Settings screen lists them.")
    return text.fill(action=repr(id))


def _tidy(key: str) -> str:
    key = key.strip()
    return key if len(key) == 1 else key.lower().replace(" ", "")


def _is_key(key: str) -> bool:
    if len(key) == 1:
        return key.isprintable()
    *modifiers, name = key.split("+")
    is_known = len(name) == 1 or name in _NAMED_KEYS or key_to_character(name) is not None
    return is_known and all(modifier in MODIFIERS for modifier in modifiers)


def _first_clash(keymap: Mapping[str, str], bindings: list[Binding]) -> tuple[str, str, str] | None:
    """A changed action, its key, and another action with that key."""
    in_force = (b.with_key(keymap.get(b.id or "", b.key)) for b in bindings)
    singles = list(Binding.make_bindings(in_force))
    for changed in singles:
        for other in singles if changed.id in keymap else ():
            if other.key == changed.key and other.id != changed.id:
                return changed.id or "", changed.key, other.id or other.action
    return None
