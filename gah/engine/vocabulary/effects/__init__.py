"""The effects of the base game. Each describes and resolves itself."""
