"""Orders and merges packs, and compiles them with their plugins into a ruleset."""
