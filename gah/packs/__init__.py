"""Finds, reads, checks and orders packs, and compiles them with their plugins. Private."""
