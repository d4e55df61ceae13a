"""Results without the games, in any number."""

from datetime import UTC, datetime, timedelta

from gah.session.records import player_records
from gah.storage.format import toml_text
from gah.storage.profile.records import GameResult, records_path

FIRST_DAY = datetime(2026, 1, 1, 12, tzinfo=UTC)


def result(score, rival_score=100, rival="automa:easy", name="Ada", **fields):
    usual = {
        "id": "",
        "ended": FIRST_DAY,
        "seats": (f"human:{name}", rival),
        "players": (name, "Rival"),
        "scores": (score, rival_score),
        "winners": (int(score <= rival_score),),
        "packs": ("base",),
        "options": {},
        "seed": 1,
        "assisted": False,
    }
    return GameResult(**usual | fields)


def record_of(*results):
    return player_records(results)[0]


def store(results):
    """One a day."""
    days = [{"id": str(n), "ended": FIRST_DAY + timedelta(n)} for n in range(len(results))]
    tables = (
        toml_text.table("[[result]]", vars(r) | d) for r, d in zip(results, days, strict=True)
    )
    records_path().parent.mkdir(parents=True, exist_ok=True)
    records_path().write_text("format = 1\n" + "".join(tables), encoding="utf-8")
