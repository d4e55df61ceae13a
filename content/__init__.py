"""The packs that come with gah. Read them with `importlib.resources`."""
