"""Meeting and scoring the Politics cards that come with an entrance."""

from collections.abc import Sequence
from dataclasses import dataclass

from gah.plugin import (
    Choice,
    Fact,
    Move,
    Position,
    Ruleset,
    Source,
    Table,
    Topic,
    listed,
    move,
    msg,
)
from gah_unique_hotels.entrances.entries import Entrance, entrance_of
from gah_unique_hotels.entrances.private_cards import politics_of

ACHIEVED = Topic(
    "achieve", "", {"politics": Fact("politics")}, msg("{who} met the private card {politics}")
)


def is_achieved(position: Position, card: str) -> bool:
    """Whether you have scored one of your private Politics cards."""
    return bool(position.tally(f"entrance.achieved.{card}"))


def cards_met(position: Position, entrance: Entrance) -> int:
    """Your Politics cards in all, private and public."""
    private = sum(is_achieved(position, card) for card in politics_of(position, entrance))
    return private + sum(position.seat in claims for claims in position.politics.values())


def _open_cards(position: Position) -> list[str]:
    entrance = entrance_of(position)
    cards = politics_of(position, entrance) if entrance and entrance.politics else ()
    return [card for card in cards if not is_achieved(position, card)]


def _prize(position: Position) -> int:
    entrance = entrance_of(position)
    return entrance.politics.vp_in(position.round) if entrance and entrance.politics else 0


@dataclass(frozen=True)
class Achieve(Choice):
    """Score a private Politics card whose condition you meet."""

    def describe(self, rules: Ruleset) -> str:
        return msg("score a private Politics card")

    def moves(self, position: Position) -> Sequence[Move]:
        cards = position.rules.politics
        return [move("achieve", id) for id in _open_cards(position) if cards[id].is_met(position)]

    def play(self, table: Table, move: Move) -> None:
        (card,) = move.args
        table.add_tally(f"entrance.achieved.{card}")
        table.emit(ACHIEVED.name, {"politics": card})
        table.score(_prize(table), Source(Entrance.line, table.rules.politics[card].name, card))

    def label(self, position: Position, move: Move) -> str:
        card = position.rules.politics[move.args[0]]
        return msg("Score {card} for {vp} VP", card=card.name, vp=_prize(position))

    def refusal(self, position: Position, move: Move) -> str | None:
        if move.verb != "achieve":
            return None
        id = " ".join(move.args)
        if is_achieved(position, id):
            return msg("you have scored that card").named("already-scored")
        if not (cards := _open_cards(position)):
            return msg("your open private Politics cards: none").named("no-private-politics")
        if id not in cards:
            advice = msg("your open private Politics cards: {ids}", ids=listed(cards))
            return advice.named("choose-from")
        card = position.rules.politics[id]
        reached, needed = card.progress(position)
        return msg(
            "needs {goals}; you are at {reached} of {needed}",
            goals=card.brief(position.rules),
            reached=reached,
            needed=needed,
        ).named("not-met")


def score_cards_met(table: Table) -> None:
    """The entrance's VP for many Politics cards."""
    for player in table.players():
        if (entrance := entrance_of(player)) and entrance.politics:
            vp = entrance.politics.vp_for(cards_met(player, entrance))
            player.score(vp, Source(entrance.line, entrance.name, entrance.id))


def outlook(position: Position) -> float:
    """Part of each open card's prize, rising steeply as its condition comes within reach."""
    if not (cards := _open_cards(position)) or position.phase == "final":
        return 0
    progress = (position.rules.politics[card].progress(position) for card in cards)
    # Half, so that scoring a card is always better than having met its condition.
    return _prize(position) / 2 * sum((done / max(1, needed)) ** 2 for done, needed in progress)
