from gah.session import Account, Deed
from gah.tui.table.telling.news import news_rows
from tests.session.evening import table_of
from tests.staging import stage


def test_a_seat_whose_deeds_are_all_left_to_the_log_is_not_named():
    table = table_of(stage(seats=["human:Ada", "human:Bo", "human:Cy"]))
    idle = Account(1, 0, (Deed("took a die", "took a die"),) * 9, ())
    scored = Account(2, 5, (Deed("checked in Poet", "checked in Poet", 5),), (("Guests", 5),))

    rows = news_rows(table, [idle, scored], 60, 2, 1)

    assert ["".join(cell.text for cell in row) for row in rows] == [
        "■ Cy +5 VP: checked in Poet +5 (more in the log)"
    ]
