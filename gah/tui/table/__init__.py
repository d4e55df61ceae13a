"""The table screen, where the game is played."""
