"""My box: the values of an owner's own copy, kept as an ordinary mod."""

from gah.storage.box.cards import BoxCard, BoxSection, MyBox
from gah.storage.box.mod_files import MOD_ID

__all__ = ["MOD_ID", "BoxCard", "BoxSection", "MyBox"]
