"""One widget for each thing on the table."""
