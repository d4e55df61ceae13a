"""The opponents' cards, as text and on the table."""

from collections import Counter

import pytest

from gah.packs.loading.catalog import rules_for
from tests.plugins.official_solo.staging import LEVELS, A, B, C, panel, plays

# The cards


@pytest.mark.parametrize(
    ("deck", "totals"),
    [
        ("leopold", [(19, 24, 9, 3, 0, 0), (21, 26, 11, 4, 0, 0), (23, 26, 14, 5, 0, 0)]),
        ("elisabeth", [(19, 23, 9, 3, 5, 4), (21, 25, 11, 4, 5, 5), (23, 25, 14, 5, 5, 6)]),
    ],
)
def test_the_icons_of_each_deck_add_up(deck, totals):
    entries = rules_for(["official-solo"]).entries("official_card")
    cards = [card for card in entries.values() if card.deck == deck]
    first = 193 if deck == "leopold" else 213
    assert [card.number for card in cards] == list(range(first, first + 20))
    for level, expected in zip(LEVELS, totals, strict=True):
        guests = [icon for card in cards for icon in card.guests if icon.counts_at(level)]
        effects = [icon.effect for card in cards for icon in card.actions if icon.counts_at(level)]
        kinds = Counter(type(effect).__name__ for effect in effects)
        assert expected == (
            len(guests),
            sum(getattr(effect, "goods", {}).get("emperor", 0) for effect in effects),
            kinds["PoliticsStep"],
            kinds["PrivateStaff"],
            sum(bool(icon.ballroom) for icon in guests),
            kinds["ExtraDancer"],
        )


def test_a_card_tells_its_icons_their_levels_and_what_is_reconstructed():
    rules = rules_for(["official-solo"])
    assert rules.card_text(rules.entries("official_card")["card-205"]) == [
        "Take the best blue guest",
        "Take a die from the fullest space",
        "Gain 2 Emperor steps",
        "Turn up a Staff card of the private deck (from Medium up)",
        "The hand points right: a tie goes to the first from the left",
        "Reconstructed, not known from the printed game: number",
    ]


# On the table


def test_the_panel_shows_what_counted_on_the_last_card():
    game = plays(207, level="medium", steps={A: 2, B: 3}, politics={A: (), B: (0,), C: ()})
    shown = " ".join(" ".join(panel(game)).split())

    assert "Last card red guest 1 2 +2 Emperor" in shown
    assert "after 3 steps on it, whatever the condition" in shown


def test_the_panel_fits_the_narrowest_board_for_every_card():
    for card in range(193, 233):
        rows = panel(plays(card), 36)
        assert max(map(len, rows)) <= 36 and len(rows) <= 6
