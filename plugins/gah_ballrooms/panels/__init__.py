"""The ballrooms and rehearsal rooms as the table shows them."""
