"""Saves, settings, records and crash reports on disk. Private."""
