from tests.staging import stage

IDLE_TURN = ("die 3", "done", "end")


def earl_is_one_coffee_short(**changes):
    """The last turn of a game."""
    game = stage(
        round=7,
        dice={3: 4, 2: 2, 4: 1},
        cafe={"earl": {"cake": 1, "coffee": 1}},
        vacant="a1",
        emperor=8,
        **changes,
    )
    game.play(*IDLE_TURN * 3)
    return game
