"""The unique_hotels plugin."""
