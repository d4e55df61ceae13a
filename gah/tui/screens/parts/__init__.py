"""What the screens around the table are made of."""
