"""Choosing the players, the modules and the setup."""
