"""The drawn pieces of the game, for the table and for plugins' boards alike.

A piece is rows of `Cell`s, so the kit needs no Textual. Only `gah.kit.pieces` is public.
"""
