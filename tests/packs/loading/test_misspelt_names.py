"""A listener or adjuster for a name that is not in the game."""

import pytest

import gah
from gah.packs.checking.checkup import check_pack, pack_at
from gah.packs.loading import misspelt_names
from gah.packs.loading.misspelt_names import MisspeltName
from tests.staging import needs

pytestmark = pytest.mark.filterwarnings("error")


def waiting(call):
    return f"@hookimpl\ndef gah_register(register):\n    register.{call}\n"


def new_game():
    return gah.new_game(seats=["human", "human"], packs=["extra"])


def notes():
    checkup = check_pack(pack_at("extra"))
    assert not checkup.faults
    return [note.partition("plugin: ")[2] for note in checkup.notes if "plugin: " in note]


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        (
            "listener('acommodate', print)",
            "a listener waits for the unknown event 'acommodate'; did you mean 'accommodate'?",
        ),
        (
            "adjuster('room_costs', print)",
            "an adjuster waits for the unknown quantity 'room_costs'; did you mean 'room_cost'?",
        ),
    ],
)
def test_a_misspelt_name_warns_on_loading_and_is_noted_by_the_check(package, call, problem):
    package(waiting(call))

    with pytest.warns(MisspeltName) as warned:
        assert new_game().legal_moves()
        assert notes() == [problem]

    assert str(warned[0].message).endswith(problem)


def test_a_name_of_a_plugin_that_is_not_installed_is_only_noted(package, monkeypatch):
    package(waiting("listener('zzz_xyzzy', print)"))

    with monkeypatch.context() as patched:
        patched.delattr(misspelt_names, "each_installed")  # no other plugin is imported for it
        assert new_game().legal_moves()

    assert notes() == [
        "a listener waits for the unknown event 'zzz_xyzzy'; is another plugin missing?"
    ]


@needs("ballrooms")
def test_a_name_of_an_installed_plugin_is_sound_in_a_game_without_it(package):
    package(waiting("listener('remove_dancer', print)"))  # and close to `remove_room`

    assert new_game().legal_moves()
    assert notes() == []
