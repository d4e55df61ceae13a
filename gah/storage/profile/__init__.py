"""What is kept about the player: settings and records."""
