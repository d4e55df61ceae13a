"""Positions in which the seat to move owns an entrance."""

from tests.plugins.unique_hotels.staging import PACK
from tests.staging import kitchen, me, stage

PRIVATE_POLITICS = ("emperor-ten", "two-columns", "four-blue-three-red")
PRIVATE_TILES = ("a-any-two-items", "a-free-room", "b-one-of-each", "c-vp-per-staff")
FIRST_FLOOR_BUT_A1, COLUMN_BUT_A1 = "b1 c1 d1 e1", "a2 a3 a4"


def owning(entrance, packs=(), then=None, **position):
    def arrange(table):
        table.note("entrances", "politics.ninas-melange", PRIVATE_POLITICS)
        table.note("entrances", "tiles.grand-wray", PRIVATE_TILES)
        if then:
            then(table)

    return stage(packs=[PACK, *packs], held=[("entrance", entrance)], arrange=arrange, **position)


def occupying(entrance, room, **position):
    """The game after the Page Boy has occupied a room, with nothing else gained or paid."""
    game = owning(entrance, vacant=room, hand=["page-boy"], dice={5: 10}, **position)
    game.play("die 5", "hire page-boy", f"occupy {room}")
    return game


def goods(game):
    """What seat 0 has beyond what it was staged with."""
    mine = me(game)
    changes = {"krones": mine.krones - 10, "emperor": mine.emperor, "vp": mine.vp}
    return {what: amount for what, amount in changes.items() if amount} | kitchen(game)


def next_turn(game):
    """End seat 0's first turn, and let the other player take two dice from space 5."""
    game.play("end", "die 5", "end", "die 5", "end")
