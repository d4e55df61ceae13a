"""From a socket to a terminal: who gets in, and how much is read and written. No Textual."""
