"""From styles to what a terminal shows: themes, colours and characters."""
