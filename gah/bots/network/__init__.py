"""Master's evaluation: a position as small numbers, and the network that reads them."""
