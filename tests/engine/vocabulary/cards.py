"""Positions with a mod of a test's own."""

from gah.packs.loading.catalog import rules_for
from tests.packs.mods import write_mod
from tests.staging import stage


def staged(cards, packs=(), **position):
    write_mod(cards, requires=list(packs))
    return stage(packs=["mod"], **position)


def holding(abilities, more="", **position):
    """Seat 0 holds a token called Charm with these abilities."""
    cards = f'{more}\n[token.charm]\nname = "Charm"\n{abilities}'
    return staged(cards, held=[("token", "mod:charm")], **position)


def using(effects, more="", **position):
    """Seat 0 has just used a card that does these effects."""
    game = holding(f"activations = [{{ then = [{effects}] }}]", more, **position)
    game.play("use mod:charm")
    return game


def text(kind="token", id="charm"):
    """A card of the mod that was staged last."""
    rules = rules_for(["mod"])
    return "\n".join(rules.card_text(rules.entries(kind)[f"mod:{id}"]))
