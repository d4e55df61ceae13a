"""The front of the grand hotel, with as many bays and floors as there is room for."""

from math import sqrt
from random import Random
from typing import NamedTuple

from gah.tui.screens.parts.bitmap import Bitmap

WALL, PAVILION, CORNICE, PLINTH = "#5d4f52", "#75645f", "#a08b76", "#463b40"
ROOF, COPPER, SHEEN, GILT = "#2c2a40", "#3f7a70", "#5fa392", "#e6bb62"
UNLIT, CARPET, AWNING, LAMP = "#241f30", "#b5323c", "#f0e7d6", "#fff0c0"
LIGHTS = (
    *[("#ffe9a8", "#f2c04e")] * 7,
    ("#a9cdff", "#6fa8f5"),
    ("#ffab9c", "#f0756a"),
    *[(UNLIT, UNLIT)] * 3,
)
"""A window's upper and lower part: lamplight, the guests' colours, or nobody in."""
MOST_FLOORS = 5


class Bay(NamedTuple):
    """The dots of one window with its wall, and of the window alone."""

    width: int
    height: int
    window_width: int
    window_height: int


BAYS = (Bay(9, 12, 5, 8), Bay(7, 9, 3, 6), Bay(5, 6, 3, 4), Bay(4, 5, 2, 3), Bay(3, 4, 1, 2))


class Facade:
    """A domed pavilion between two wings, each of which ends in a turret."""

    def __init__(self, picture: Bitmap, middle: int, ground: int, width: int, height: int) -> None:
        self._picture, self._middle, self._ground = picture, middle, ground
        fitting = (bay for bay in BAYS if 11 * bay.width <= width and 6.4 * bay.height <= height)
        self._bay = bay = next(fitting, BAYS[-1])
        self._floors = max(1, min(MOST_FLOORS, round(height / bay.height - 3.9)))
        self._wing = max(2, min(2 * self._floors + 2, ((width - 8) // bay.width - 1) // 2))
        """The bays on either side of the middle one."""
        self._street_floor = ground - bay.height - 2
        self._eaves = self._street_floor - self._floors * bay.height

    def draw(self, chance: Random) -> None:
        """Draw it, lighting the windows by chance."""
        bay, wing, eaves = self._bay, self._wing, self._eaves
        self._mansard()
        self._tower(0, 2 * wing + 1, eaves, WALL)
        for side in (-wing, wing):
            self._tower(side, 1, eaves - bay.height // 2, PAVILION)
            self._dome(side, bay.width, eaves - bay.height // 2 - 1, bay.height - 1)
        self._tower(0, 3, eaves - bay.height, PAVILION)
        self._dome(0, 3 * bay.width - 2, eaves - bay.height - 1, bay.height * 5 // 4)
        for column in range(-wing, wing + 1):
            for floor in range(-1 if abs(column) < 2 else 0, self._floors):
                self._window(column, eaves + floor * bay.height + 1, *chance.choice(LIGHTS))
        self._ground_floor()

    def _across(self, column: int, width: int, y: int, height: int, colour: str) -> None:
        """A rectangle about the middle of a bay."""
        left = self._middle + column * self._bay.width - width // 2
        self._picture.fill(left, y, width, height, colour)

    def _tower(self, column: int, bays: int, top: int, colour: str) -> None:
        width = bays * self._bay.width + self._bay.window_width % 2 - self._bay.width % 2
        self._across(column, width, top, self._ground - top, colour)
        self._across(column, width + 2, top - 1, 1, CORNICE)

    def _mansard(self) -> None:
        bay = self._bay
        high = bay.height * 2 // 3 + 1
        self._across(0, 2 * self._wing * bay.width, self._eaves - 1 - high, high, ROOF)
        for column in range(-self._wing + 1, self._wing) if high > 3 else ():
            if column % 2:
                self._across(column, bay.window_width, self._eaves - high + 1, 2, LIGHTS[0][1])

    def _dome(self, column: int, width: int, foot: int, height: int) -> None:
        tip = 2 - self._bay.window_width % 2
        for up in range(height):
            wide = 2 * round((width - tip) / 2 * sqrt(1 - (up / height) ** 2) - up / height) + tip
            self._across(column, wide, foot - 1 - up, 1, COPPER)
            left = self._middle + column * self._bay.width - wide // 2
            self._picture.fill(left, foot - 1 - up, max(1, wide // 4), 1, SHEEN)
        spike = max(1, height // 3)
        self._across(column, tip, foot - height - spike, spike, GILT)

    def _window(self, column: int, y: int, upper: str, lower: str) -> None:
        _, _, width, height = self._bay
        self._across(column, width, y, height, lower)
        self._across(column, width, y, height // 2, upper)
        if height > 4:
            self._across(column, width + 2, y + height, 1, CORNICE)

    def _ground_floor(self) -> None:
        bay, top, ground = self._bay, self._street_floor, self._ground
        whole = (2 * self._wing + 1) * bay.width + bay.window_width % 2 - bay.width % 2
        self._across(0, whole, top, ground - top, PLINTH)
        self._across(0, whole + 2, top, 1, CORNICE)
        for column in range(-self._wing, self._wing + 1):
            if abs(column) > 1:
                self._across(column, bay.window_width, top + 2, bay.height - 1, LIGHTS[0][1])
                self._across(column, bay.window_width, top + 2, 1, CARPET)
        door = bay.window_width + 2 * (bay.width // 3)
        self._across(0, door, top + 2, ground - top - 2, LAMP)
        awning = door + 2 * (bay.width - 1)
        self._across(0, awning - 2, top, 1, CARPET)
        for stripe in range(awning):
            x, colour = self._middle - awning // 2 + stripe, AWNING if stripe % 2 else CARPET
            self._picture.fill(x, top + 1, 1, max(1, bay.height // 4), colour)
        for down in range(self._picture.height - ground):
            self._across(0, door + 2 * down, ground + down, 1, CARPET)
