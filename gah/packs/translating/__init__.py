"""What there is to translate: the messages of gah, of its plugins and of packs."""
