"""What the results of finished games say about a player."""

from gah.session.records.earlier import with_details_from_saves
from gah.session.records.figures import RECENT, Figures, Outing, PlayerRecord, player_records
from gah.session.records.ladder import NextOpponent, next_opponent
from gah.session.records.sources import SourceMeans, bots_sources, own_sources

__all__ = [
    "RECENT",
    "Figures",
    "NextOpponent",
    "Outing",
    "PlayerRecord",
    "SourceMeans",
    "bots_sources",
    "next_opponent",
    "own_sources",
    "player_records",
    "with_details_from_saves",
]
