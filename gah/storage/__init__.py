"""Saves, settings and results. Private."""
