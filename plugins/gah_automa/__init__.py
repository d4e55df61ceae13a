"""The automa plugin."""
