"""Plain data: the state, moves, events, entries, hotel geometry and chance."""
