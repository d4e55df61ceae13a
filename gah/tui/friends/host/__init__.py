"""The screens of the player who hosts. A guest's app imports none of them."""
