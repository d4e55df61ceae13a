"""Many games between computer seats, and their statistics. Private."""
