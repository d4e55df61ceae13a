from gettext import c2py

import pytest
from babel.messages.plurals import get_plural

from gah.text.plural_rule import plural_rule

LANGUAGES = (
    "ar",
    "be",
    "br",
    "cs",
    "cy",
    "de",
    "fr",
    "ga",
    "he",
    "is",
    "ja",
    "lt",
    "lv",
    "pl",
    "sl",
)
OTHERS = ("!n", "n-1-1<2", "n/2*2==n", "1+2*3", "n?n>1?2:1:0", "n==1||n==2&&0")


@pytest.mark.parametrize("text", [*(get_plural(code).plural_expr for code in LANGUAGES), *OTHERS])
def test_a_rule_comes_to_what_gettext_makes_of_it(text):
    ours, theirs = plural_rule(text), c2py(text)
    assert [ours(n) for n in range(230)] == [theirs(n) for n in range(230)]


def test_a_division_by_zero_gives_the_first_form():
    assert plural_rule("1 / n + 1 % n")(0) == 0


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("__import__('os').getcwd()", "'_' is out of place"),
        ("n.real", "'.' is out of place"),
        ("9**9**9", "'\\*' is out of place"),
        ("n ? 1", "ends too early"),
        ("(n", "ends too early"),
        ("", "ends too early"),
        ("n n", "'n' is out of place"),
        ("²", "out of place"),
        ("(" * 99 + "n" + ")" * 99, "nested deeper"),
        ("!" * 99 + "n", "nested deeper"),
        ("n?0:" * 99 + "1", "nested deeper"),
        ("n+" * 999 + "n", "longer than"),
    ],
    ids=lambda text: text[:20],
)
def test_anything_else_is_refused(text, reason):
    with pytest.raises(ValueError, match=reason):
        plural_rule(text)
