"""From spots on the table to a move."""
