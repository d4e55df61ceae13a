"""A guest's app at a party whose other players act through their visits, with no screen."""

import asyncio
from contextlib import asynccontextmanager

from gah.session import Session
from gah.session.friends import Party
from gah.storage.profile.settings import Settings
from gah.tui.friends.guest_app import GuestApp
from tests.tui.driving import User

TRUE_COLOUR = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}


@asynccontextmanager
async def party_for(game):
    session = Session.begin(game)
    party = Party(session)
    session.start(asyncio.get_running_loop().call_soon_threadsafe)
    try:
        yield party
    finally:
        party.close()
        session.close()


@asynccontextmanager
async def guest_at(party, seat, size=(80, 24), environ=TRUE_COLOUR, **settings):
    visit = party.join(seat)
    app = GuestApp(visit, environ=environ, settings=Settings(**settings))
    rings = []
    app.bell = lambda: rings.append(visit.to_move)
    try:
        async with app.run_test(size=size) as pilot:
            user = User(pilot)
            user.visit, user.rings = visit, rings
            await user.settle()
            yield user
    finally:
        visit.close()
