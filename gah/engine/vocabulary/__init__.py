"""What cards are written in: effects, counts, events and quantities."""
