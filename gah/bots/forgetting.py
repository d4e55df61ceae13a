"""The bots keep what they have worked out, which comes to 35 MB in a game against Master."""

import sys

from gah.bots.evaluation import cafe_features, hotel_features


def forget() -> None:
    """Give most of that memory back. It changes no move, and only slows the next a little."""
    for remembered in (hotel_features.survey, cafe_features._share_out, cafe_features._effort):
        remembered.cache_clear()
    if parts := sys.modules.get("gah.bots.network.parts"):  # importing it would bring numpy
        parts.parts_of.cache_clear()
