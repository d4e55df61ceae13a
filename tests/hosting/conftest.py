import asyncio

import pytest

from gah.hosting import limits
from gah.hosting.doors import open_door
from gah.session import Session
from gah.session.friends import Party
from tests.hosting.friends import Friend, connect

SEATS = ("human:Ada", "human:Bo")


class Table:
    """A game behind an open door, in this process."""

    def __init__(self, party, door):
        self.party, self.session, self.door, self.port = party, party.session, door, door.port
        self.passwords = {each.user: each.password for each in door.invitations}
        self.connections = []

    async def connect(self, user="ada", password=None, **options):
        password = self.passwords[user] if password is None else password
        self.connections.append(connection := await connect(self.port, user, password, **options))
        return connection

    async def join(self, user="ada", size=(80, 24), **options):
        return await Friend.sit_down(await self.connect(user), size, **options)

    async def close(self):
        for connection in self.connections:
            connection.abort()
        self.door.close()
        await self.door.wait_closed()
        self.party.close()
        self.session.close()


@pytest.fixture
async def open_table(monkeypatch):
    """Unless a test takes a door's notices, none may tell of an error."""
    monkeypatch.setattr(limits, "TRY_WAITS", (0.01, 0.02, 0.03))
    tables, loop = [], asyncio.get_running_loop()

    async def open_table(session=None, port=0):
        party = Party(session or Session.new(seats=SEATS, seed=1))
        tables.append(Table(party, await open_door(party, None, port)))
        party.session.start(loop.call_soon_threadsafe)
        return tables[-1]

    yield open_table
    for table in reversed(tables):
        await table.close()
    assert [text for table in tables for text in table.door.notices if "went wrong" in text] == []


@pytest.fixture
async def table(open_table):
    return await open_table()
