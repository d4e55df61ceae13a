"""`View.card`."""

import pytest

import gah


@pytest.fixture(scope="module")
def view():
    return gah.new_game(seats=["human"] * 2, packs=["celebrities"], seed=1).view(0)


def test_a_guest_has_its_printed_facts(view):
    tailor = view.card("guest", "tailor")
    assert (tailor.name, tailor.colour, tailor.vp, tailor.cost) == ("Tailor", "yellow", 0, None)
    assert tailor.order == {"wine": 1, "coffee": 1}
    assert "2 krones" in tailor.text.splitlines()[-1]


def test_staff_have_a_cost_and_a_modules_cards_a_text(view):
    assert (view.card("staff", "chef").cost, view.card("staff", "chef").order) == (3, None)
    assert view.card("politics", view.politics[0].id).text.startswith("Have ")
    assert view.card("emperor", view.emperor_tiles[0]).text.startswith("Bonus: ")
    assert view.card("die", "red").name


def test_changing_a_card_changes_no_game(view):
    view.card("guest", "tailor").order.clear()
    assert view.card("guest", "tailor").order


@pytest.mark.parametrize(
    ("kind", "id", "reason"),
    [
        ("guests", "tailor", "did you mean 'guest'"),
        ("guest", "taylor", "did you mean 'tailor'"),
        ("staff", [], "There is no staff"),
        ([], "chef", "No card is of the kind"),
    ],
)
def test_an_unknown_card_is_refused_with_the_way_out(view, kind, id, reason):
    with pytest.raises(gah.GahError, match=reason):
        view.card(kind, id)
