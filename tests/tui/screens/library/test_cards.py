from contextvars import copy_context

from gah.packs.loading.catalog import rules_for
from gah.text import speaking
from gah.text.spelling import spell_with
from gah.tui.screens.library.card_index import CardIndex, whole_box
from gah.tui.screens.library.cards import CardBrowser
from gah.tui.screens.library.search import folded
from tests.text.catalogues import catalogue
from tests.tui.screens.library.test_browsers import OWL


def found(index, terms=(), sort="", is_reversed=False, **filters):
    return [index.cards[n] for n in index.find(terms, filters, sort, is_reversed=is_reversed)]


def test_filters_and_words_narrow_each_other():
    rules = rules_for([])
    cards = found(CardIndex(rules), ["krone"], colour="blue", order="coffee")
    assert cards
    assert {card.entry.id for card in cards} == {
        id
        for id, guest in rules.guests.items()
        if guest.colour == "blue" and "coffee" in guest.order
        if "krone" in " ".join(rules.card_text(guest))
    }


def test_cards_without_the_value_come_last_in_both_directions():
    rules = rules_for([])
    costs = sorted(staff.cost for staff in rules.staff.values())
    for is_reversed, wanted in ((False, costs), (True, costs[::-1])):
        cards = found(CardIndex(rules), sort="cost", is_reversed=is_reversed)
        assert [card.cost for card in cards] == wanted + [None] * (len(cards) - len(costs))


def test_every_opponents_cards_are_there_whoever_is_seated():
    for seats in ((), ("human", "official:easy")):
        index = CardIndex(rules_for([], seats))
        assert len(found(index, kind="automa")) == 20
        assert len(found(index, kind="official_card")) == 40


def test_the_whole_box_does_without_a_mod_that_is_gone():
    assert {"ballrooms", "celebrities"} <= set(whole_box(["gone"]).packs)


async def test_a_mods_card_is_found_by_its_text(launch, write_mod):
    write_mod("owls", OWL)
    async with launch() as user:
        await user.open(CardBrowser(rules_for(["owls"])))
        # 56 guests, 48 Staff, 12 Politics, 12 tiles, 5 hotels, 1 owl, and 21 + 42 of the opponents
        assert "197 of 197" in user.text
        await user.type("coffee blue 9")
        await user.click("[/Owl")
        assert "Order: 4 coffee" in user.words
        await user.press("tab", "q")
        assert "coffee blue 9q" in user.text


async def test_the_table_is_sorted_and_filtered_by_clicks_and_by_keys(launch):
    async with launch(size=(120, 36)) as user:
        await user.open(CardBrowser(rules := rules_for([])))
        red = sorted(guest.vp for guest in rules.guests.values() if guest.colour == "red")
        await user.click("Any colour")
        await user.click("Red")
        await user.wait_for(f"{len(red)} of")
        await user.click("VP  COST")
        assert f"Red guest, {red[0]} VP" in user.words
        await user.click("VP↑")
        assert f"Red guest, {red[-1]} VP" in user.words
        await user.press("ctrl+r", "pagedown")
        assert f"Red guest, {red[-1]} VP" in user.words and "VP↑" in user.text
        await user.press("ctrl+s", "shift+tab", "right", "right")
        await user.wait_for("No card passes these filters")
        assert "COST↑" in user.text


async def test_reconstructed_values_and_our_own_designs_are_marked(launch):
    async with launch(size=(120, 36)) as user:
        await user.press("b")
        await user.type("pope")
        assert "Pope ~" in user.text and "Reconstructed, not known" in user.words
        await user.type("automa card 20")
        assert "Automa card 20 *" in user.text and "This edition's own design" in user.words


def test_a_name_is_found_as_it_is_written_and_as_the_terminal_spells_it():
    def search(typed):
        spell_with(lambda: lambda text: text.replace("ä", "ae"))
        with speaking(catalogue({"guest|Countess": "Gräfin"})):
            return [card.entry.id for card in found(CardIndex(rules_for([])), [folded(typed)])]

    for typed in ("GRÄFIN", "grafin", "graefin"):
        assert copy_context().run(search, typed) == ["countess"]
