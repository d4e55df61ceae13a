"""What there is to look up: the rules, the cards and the mods."""
