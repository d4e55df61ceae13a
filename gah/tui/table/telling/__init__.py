"""The table's words: the prompt, the news, the log, cards in full, and the help."""
