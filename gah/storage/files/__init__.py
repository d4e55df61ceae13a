"""Safe writes, locks and file names."""
