"""Fits the evaluation's weights by self-play. No game imports it."""
