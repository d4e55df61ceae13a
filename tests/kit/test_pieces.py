"""Each piece fits its box, for the cards and tiles of every pack."""

import pytest

from gah.engine.back_doors import position_of
from gah.kit import signs
from gah.kit.building import miniature, room
from gah.kit.cards import guest_card, is_card
from gah.kit.counters import order
from gah.kit.full_cards import full_card
from gah.kit.lines import length
from gah.packs.loading.catalog import rules_for
from gah.packs.reading.sources import bundled_packs
from tests.packs.mods import DOCS
from tests.staging import stage

every_pack = pytest.mark.parametrize("pack", bundled_packs())


def text_of(rows):
    return " ".join("".join(cell.text for cell in row) for row in rows)


@every_pack
@pytest.mark.parametrize(("width", "height"), [(15, 5), (15, 7), (22, 10)])
def test_every_guest_fits_its_card_with_its_whole_name(pack, width, height):
    rules = rules_for([pack])
    for guest in rules.guests.values():
        rows = guest_card(rules, guest, width, height)

        assert [length(row) for row in rows] == [width] * height, guest.id
        assert set(guest.name.split()) <= set(text_of(rows).split()), guest.id


@every_pack
@pytest.mark.parametrize("width", [36, 70])
def test_every_card_tile_and_hotel_fits_in_full(pack, width):
    rules = rules_for([pack])
    entries = (entry for kind in rules.registry.kinds for entry in rules.entries(kind).values())
    for entry in filter(is_card, entries):
        rows = full_card(rules, entry, width)

        assert max(map(length, rows)) <= width, entry.id
        assert signs.ELLIPSIS not in text_of(rows), entry.id


@every_pack
def test_every_hotel_fits_as_a_miniature(pack):
    rules = rules_for([pack])
    for hotel in rules.hotels:
        rooms = rules.rooms(hotel)
        rows = miniature(rules, list(rooms.values()), dict.fromkeys(rooms, "vacant"), 17)

        assert 0 < max(map(length, rows)) <= 17, hotel


def test_a_rooms_three_states_differ_without_colour():
    rules = rules_for([])
    space = rules.rooms("night")["a1"]
    faces = {text_of([room(rules, space, state)]) for state in ("empty", "vacant", "occupied")}

    assert len(faces) == 3


def test_an_order_ticks_off_what_is_served():
    rules = rules_for([])
    tiles = order(rules, rules.guests["countess"].order, 12, {"cake": 1})

    assert text_of([tiles]).split() == [signs.TICK, signs.TICK, "C"]


def test_the_manuals_panel_draws_a_card_that_can_be_chosen():
    page = (DOCS / "mods" / "plugin.md").read_text("utf-8").partition("\n## Panels\n")[2]
    names = {}
    exec(page.partition("```python\n")[2].partition("```")[0], names)

    rows = names["draw_jar_card"](position_of(stage().view(0)), 24)

    assert {length(row) for row in rows} == {24}
    assert "Tip jar" in text_of(rows) and "+2 kr" in text_of(rows)
    assert "tips" in {str(cell.move) for row in rows for cell in row}
