"""Help for a pack's author: a pack to start from, schemas, and installing."""
