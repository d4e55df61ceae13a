"""Lessons and the guided game. Only a game that is taught loads any of this."""
