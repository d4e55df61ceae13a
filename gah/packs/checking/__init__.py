"""What `gah mods check` and `gah mods try` find out about a pack."""
