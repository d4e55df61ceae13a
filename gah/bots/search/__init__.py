"""How a bot finds its turn."""
