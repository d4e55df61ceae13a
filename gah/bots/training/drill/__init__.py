"""A model of the base game for one seat, in numbers alone, so that it can be compiled."""
