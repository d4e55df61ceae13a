"""What a key stands for under Caps Lock, or on a keyboard without Latin letters or plain digits."""

_SAME_PLACE = {
    "йцукенгшщзфывапролдячсмить": "qwertyuiopasdfghjklzxcvbnm",  # Russian
    "іў": "so",  # where Ukrainian and Belarusian differ
    "ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm",  # Greek
    "&é\"'(-è_çà": "1234567890",  # AZERTY
    "§": "6",  # AZERTY in Belgium, and on a Mac
}
_PLAIN = {
    theirs: ours
    for row, plain in _SAME_PLACE.items()
    for theirs, ours in zip(row, plain, strict=True)
}


def stand_ins(key: str, character: str | None) -> list[str]:
    """The other keys that a key may have been meant as, the likeliest first."""
    modifiers, plus, name = key.rpartition("+")
    if not modifiers and character:
        name = character
    if len(name) != 1:
        return []
    names = dict.fromkeys([name.lower(), _PLAIN.get(name.lower(), name)])
    return [modifiers + plus + other for other in names if other != name]
