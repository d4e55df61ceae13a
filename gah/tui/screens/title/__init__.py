"""The first screen, and the picture behind it."""
