"""The languages that packs bring in `.po` files, and the choice among them."""
