"""The course of a game: setup, a turn, a round and the final scoring."""
