"""What runs a game: its ruleset, the `Table` that effects act on, and its past."""
