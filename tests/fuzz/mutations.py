"""Small random changes to bytes, to text and to parsed data."""

import copy
from datetime import date, datetime

WORDS = [
    *("", " ", "via", "done", "-1", "0", "9" * 30, "²", "٣", "1.5", "a1", "z9", "#2", "x" * 3000),
    *("\x1b[2J", "\0", "\n", "\x9b", "\u202e", "é", "東京", "[/", "{0}", "{who", "'''", "\\", "%s"),
]
VALUES = [
    *WORDS,
    *(0, 1, 2, 3, 7, 21, 99, 999, -1, -999, 10**6, 2**63 - 1, 0.5, float("nan"), True, False),
    *([], {}, [[]], [""], [0], [{}], {"do": "gain"}, date(2000, 1, 1), datetime(1, 1, 1)),
]
SPLICES = [b"[", b"]", b"{", b"}", b'"', b"'", b"=", b",", b".", b"#", b"\n", b"\xff", b"\0", b"9"]


def mutate_bytes(data, random):
    data = bytearray(data)
    for _ in range(random.choice((1, 1, 2, 8))):
        at = random.randrange(len(data) + 1)
        end = at + random.choice((1, 1, 3, 40, 600))
        match random.randrange(5):
            case 0 if at < len(data):
                data[at] ^= 1 << random.randrange(8)
            case 1:
                del data[at:end]
            case 2:
                data[at:at] = random.choice(SPLICES) * random.choice((1, 1, 2000))
            case 3:
                data[at:at] = data[at:end]
            case _:
                lines = data.split(b"\n")
                line = lines.pop(random.randrange(len(lines)))
                lines.insert(random.randint(0, len(lines)), random.choice((line, b"")))
                data = bytearray(b"\n".join(lines))
    return bytes(data)


def mutate_words(text, others, random):
    words = text.split()
    for _ in range(random.choice((1, 1, 2, 3))):
        at = random.randint(0, len(words))
        word = random.choice(random.choice((WORDS, others, others)))
        words[at : at + random.randrange(3)] = [word] * random.choice((0, 1, 1, 1, 2))
    return random.choice((" ", " ", "\t ")).join(words)


def places(tree):
    """Every (container, key) in parsed data."""
    if isinstance(tree, dict | list):
        for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
            yield tree, key
            yield from places(tree[key])


def mutate_tree(tree, random, donor=None):
    """Change one value in place. Most changes keep its type, so as to get past the first checks."""
    if not (found := list(places(tree))):
        return
    container, key = random.choice(found)
    old = container[key]
    alike = [(k, c[k]) for c, k in places(donor or tree) if type(c[k]) is type(old)]
    namesakes = [value for k, value in alike if k == key]
    match random.randrange(8):
        case 0:
            del container[key]
        case 1:
            container[key] = copy.deepcopy(random.choice(VALUES))
        case 2 if isinstance(container, list):
            container.insert(key, copy.deepcopy(old))
        case 2:
            names = [k for _, k in places(donor or tree) if isinstance(k, str)]
            container[random.choice(random.choice((names, WORDS)))] = container.pop(key)
        case 3 | 4 | 5 if type(old) is int:
            container[key] = random.choice((old + 1, old - 1, 0, old * 3, 12, 99, -old))
        case 3 | 4 | 5 if type(old) is bool:
            container[key] = not old
        case 3 | 4 | 5 if namesakes:
            container[key] = copy.deepcopy(random.choice(namesakes))
        case _ if alike:
            container[key] = copy.deepcopy(random.choice(alike)[1])
