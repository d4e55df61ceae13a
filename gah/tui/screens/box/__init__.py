"""My box: where an owner enters the values of the printed game."""
