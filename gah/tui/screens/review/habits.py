"""Advice for the next game, by what Master's turns most often did better. `n` is 2 or more."""

from gah.text import msg

_GUESTS = msg("In {n} turns Master chose its guest better. Look for orders that the dice can fill.")
_ORDERS = msg("In {n} turns Master got further with the orders. Take the dice that guests need.")
_ROOMS = msg("In {n} turns Master had more rooms. Prepare one before an order is complete.")

HABITS = {
    "accommodated": msg(
        "In {n} turns Master checked a guest in sooner. Look for the die that does it."
    ),
    "claims": msg("In {n} turns Master claimed a Politics card. Count what each one still lacks."),
    "politics": msg("In {n} turns Master came closer to a Politics card. Build towards them."),
    "staff": msg("In {n} turns Master hired Staff that you did not. Weigh your hand each turn."),
    "emperor": msg("In {n} turns Master went further for the Emperor. Watch his next scoring."),
    "guests": _GUESTS,
    "dearer": _GUESTS,
    "orders": _ORDERS,
    "items": _ORDERS,
    "rooms": _ROOMS,
    "ready": _ROOMS,
    "purse": msg("In {n} turns Master spent less. Keep krones for serving and for rooms."),
}
