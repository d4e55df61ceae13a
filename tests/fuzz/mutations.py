"""Small changes to bytes, to text and to parsed data, made with a Hypothesis strategy's `draw`."""

import copy
from datetime import date, datetime

from hypothesis import strategies as st

from tests.properties.strategies import among

WORDS = [
    *("", " ", "via", "done", "-1", "0", "9" * 30, "²", "٣", "1.5", "a1", "z9", "#2", "x" * 3000),
    *("\x1b[2J", "\0", "\n", "\x9b", "\u202e", "é", "東京", "[/", "{0}", "{who", "'''", "\\", "%s"),
]
VALUES = [
    *(0, 1, 2, 3, 7, 21, 99, 999, -1, -999, 10**6, 2**63 - 1, 0.5, float("nan"), True, False),
    *([], {}, [[]], [""], [0], [{}], {"do": "gain"}, date(2000, 1, 1), datetime(1, 1, 1)),
]
SPLICES = [b"[", b"]", b"{", b"}", b'"', b"'", b"=", b",", b".", b"#", b"\n", b"\xff", b"\0", b"9"]

odd_words = among(WORDS) | st.text(max_size=8)
odd_values = odd_words | among(VALUES)


def place_in(sequence):
    """An index from 0 to the length, all about as likely however long the sequence is."""
    return st.binary(min_size=3, max_size=3).map(
        lambda luck: int.from_bytes(luck) % (len(sequence) + 1)
    )


def mutated_bytes(draw, data):
    data = bytearray(data)
    for _ in range(draw(among([1, 1, 2, 8]))):
        at = draw(place_in(data))
        end = at + draw(among([1, 1, 3, 40, 600]))
        match draw(among(["flip", "cut", "splice", "repeat", "line"])):
            case "flip" if at < len(data):
                data[at] ^= 1 << draw(among(range(8)))
            case "cut":
                del data[at:end]
            case "splice":
                data[at:at] = draw(among(SPLICES)) * draw(among([1, 1, 2000]))
            case "repeat":
                data[at:at] = data[at:end]
            case _:
                lines = data.split(b"\n")
                line = lines.pop(draw(place_in(lines[1:])))
                lines.insert(draw(place_in(lines)), line if draw(st.booleans()) else b"")
                data = bytearray(b"\n".join(lines))
    return bytes(data)


def mutated_words(draw, text, others):
    words = text.split()
    for _ in range(draw(among([1, 1, 2, 3]))):
        at = draw(place_in(words))
        word = draw(among(others) | odd_words)
        words[at : at + draw(among(range(3)))] = [word] * draw(among([1, 1, 1, 0, 2]))
    return draw(among([" ", " ", "\t "])).join(words)


def places(tree):
    """Every (container, key) in parsed data."""
    if isinstance(tree, dict | list):
        for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from places(tree[key])


def mutate_tree(draw, tree, donor=None):
    """Change one value in place. Most changes keep its type, so as to get past the first checks."""
    if not (found := list(places(tree))):
        return
    container, key = found[draw(place_in(found[1:]))]
    old = container[key]
    known = [(name, holder[name]) for holder, name in places(donor or tree)]
    alike = [(name, value) for name, value in known if type(value) is type(old)]
    namesakes = [value for name, value in alike if name == key]
    match draw(among(["near", "near", "near", "alike", "alike", "delete", "odd", "key"])):
        case "delete":
            del container[key]
        case "odd":
            container[key] = copy.deepcopy(draw(odd_values))
        case "key" if isinstance(container, list):
            container.insert(key, copy.deepcopy(old))
        case "key":
            names = [name for name, _ in known if isinstance(name, str)]
            container[draw(among([key, *names]) | odd_words)] = container.pop(key)
        case "near" if type(old) is int:
            container[key] = draw(among([old + 1, old - 1, 0, old * 3, 12, 99, -old]))
        case "near" if type(old) is bool:
            container[key] = not old
        case "near" if namesakes:
            container[key] = copy.deepcopy(draw(among(namesakes)))
        case _ if alike:
            container[key] = copy.deepcopy(draw(among(alike))[1])
