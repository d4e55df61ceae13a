"""Games with goals of their own. Only a ruleset that holds a challenge loads any of this."""
