"""What a seat is asked now, and all there is to know about each answer before it is given."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from gah.engine.back_doors import known_state, questions
from gah.engine.model.moves import DONE, END, PASS, Move, move
from gah.engine.views.questions import Question
from gah.session.choosing.consequences import Consequence, Foresight
from gah.session.choosing.discretion import discreet, needs_secrets
from gah.session.choosing.handout import Handout, is_about_items
from gah.session.choosing.losses import losses
from gah.session.choosing.suggestion import Liking
from gah.session.table.table_view import TableView, view_behind
from gah.text import Message, msg

EXPLAINED = {
    END: msg("Nothing is lost by ending it now."),
    PASS: msg("Once any others are done, one die goes and the rest are rolled again."),
    DONE: msg("Go on without it. What you decline is lost."),
}
TYPING_ADVICE = ("not-on-offer", "choose-from", "spelling")
"""The refusals that say how to write a move, which is no use at a table."""


class OpenQuestion:
    """The question of the seat to move. It never plays: `Watcher.play` does, with its number."""

    def __init__(self, table: TableView, number: int, *, is_half_made: bool = False) -> None:
        self._view = view_behind(table)
        self._consequences: dict[Move, Consequence] = {}
        self._handouts: dict[Move, Handout | None] = {}
        """Those that were made for a consequence, and have not been given out to be changed."""
        self._wholes: dict[Move, tuple[Move, ...]] = {}
        self._liking = Liking(self._view)
        self.table = table
        self.number = number
        self.moves = self._view.legal_moves
        self.is_pending = bool(known_state(self._view).stack)
        """Whether benefits wait to be resolved. If not, the turn's own moves are open."""
        self.is_half_made = is_half_made
        """Whether it is a compulsory next step of its last play, which is free to undo."""

    @cached_property
    def needs_secrets(self) -> bool:
        """Whether the seat must see its secret cards. If not, nothing here depends on them."""
        return needs_secrets(self._view)

    @property
    def prompt(self) -> str:
        """What is wanted, in words."""
        return self._view.prompt

    @cached_property
    def asks(self) -> tuple[Question, ...]:
        """Each benefit that waits, or each card and plugin that adds moves to the turn."""
        return tuple(questions(self._view))

    def ask_of(self, chosen: Move) -> Question | None:
        """The one of them that offers a move."""
        return next((ask for ask in self.asks if chosen in ask.moves), None)

    @cached_property
    def suggestion(self) -> Move:
        """A sensible answer, for the cursor to start on."""
        return self._liking.best()

    def best(self, moves: Iterable[Move]) -> Move | None:
        """The most sensible of some legal moves."""
        among = list(dict.fromkeys(moves))
        if len(among) > 1 and self.suggestion in among:
            return self.suggestion
        return self._liking.best(among) if among else None

    @property
    def way_out(self) -> Move:
        """The move that declines: `done` where that is legal, and else a pass."""
        return DONE if DONE in self.moves else PASS

    # About one move

    def label(self, chosen: Move) -> str:
        """A legal move in words."""
        return self._view.describe(chosen)

    def refusal(self, wish: Move) -> str | None:
        """Why any move cannot be played, or None if it can. The engine's id is kept."""
        reason = discreet(self._view).why_not(wish)
        if isinstance(reason, Message) and reason.id in TYPING_ADVICE:
            return msg("that cannot be chosen now").named(reason.id)
        if isinstance(reason, Message) and reason.id == "finish-first":
            return msg("the open question comes first").named(reason.id)
        return reason

    @property
    def serve_refusal(self) -> str | None:
        """Why nothing can be served from the kitchen, or None if something can."""
        me = self.table.me
        wanted = ((item, id) for id, guest in me.cafe.items() for item in guest.lacks)
        if gift := next((gift for gift in wanted if me.stock(gift[0])), None):
            return self.refusal(move("serve", *gift))
        return msg("your kitchen has nothing that a guest lacks")

    def consequence(self, chosen: Move) -> Consequence:
        """What a legal move would bring, as far as can be known."""
        if chosen not in self._consequences:
            label = self.label(chosen)
            try:
                self._consequences[chosen] = self._foretell(chosen, label)
            except Exception:  # a plugin's move that fails when tried is reported once it is played
                self._consequences[chosen] = Consequence(label)
        return self._consequences[chosen]

    def _foretell(self, chosen: Move, label: str) -> Consequence:
        if chosen == DONE and all(other.verb in ("use", DONE.verb) for other in self.moves):
            return Consequence(label, remark=msg("Go on without the card, this time."))
        if chosen == END and (guest := self._one_serve_from_complete()):
            remark = msg("One serve would still complete the order of {guest}.", guest=guest)
            return Consequence(label, remark=remark)
        if chosen in EXPLAINED:
            return Consequence(label, remark=EXPLAINED[chosen])
        handout = self._handouts[chosen] = self._new_handout(chosen)
        if not handout:
            return Foresight(self.table, [chosen], label).consequence
        self._wholes[chosen] = tuple(handout.moves)
        if not handout.lead and not handout.split:
            label = _gifts_label(handout)
        return Foresight(self.table, handout.moves, label).consequence

    def _one_serve_from_complete(self) -> str | None:
        """The name of a guest who lacks only what can be served now."""
        me = self.table.me
        for id, guest in me.cafe.items():
            if 0 < sum(guest.lacks.values()) <= self.table.serve_size and all(
                me.stock(item) >= n and move("serve", item, id) in self.moves
                for item, n in guest.lacks.items()
            ):
                return guest.card.name
        return None

    def warnings(self, chosen: Move) -> list[str]:
        """What a legal move would lose for good, or leave undone. The suggestion has none."""
        if self.is_pending or chosen == self.suggestion:
            return []
        if chosen == PASS and self._pass_is_final():
            return [msg("Take one of the {dice} dice as they lie", dice=sum(self.table.dice))]
        return list(map(self.label, losses(self._view, chosen, self.suggestion)))

    def _pass_is_final(self) -> bool:
        """The dice are rolled at once, or it uses up the last turn of a challenge."""
        preview = self._view.preview(PASS)
        is_over = preview.view is not None and preview.view.is_over
        return is_over or any(event.kind == "dustbin" for event in preview.events)

    # Items

    def is_about_items(self, chosen: Move) -> bool:
        """Whether a move is a split or a gift, and so is chosen in a handout."""
        return is_about_items(chosen, self._view)

    def handout(self, chosen: Move | None = None) -> Handout | None:
        """The handout that a legal move begins or, without one, that is all there is to do."""
        try:
            if chosen is not None and chosen in self._handouts:
                return self._handouts.pop(chosen)
            return self._new_handout(chosen)
        except Exception:  # playing the move meets the same fault, and reports it
            return None

    def _new_handout(self, chosen: Move | None) -> Handout | None:
        return Handout.starting_with(self.table, chosen) if chosen else Handout.opening(self.table)

    def whole(self, chosen: Move) -> tuple[Move, ...]:
        """What is played for a move, if any handout that it begins is left as it is offered."""
        self.consequence(chosen)
        return self._wholes.get(chosen, (chosen,))


def _gifts_label(handout: Handout) -> str:
    goods = handout.table.rules.describe_goods(handout.items_given)
    if handout.is_serve:
        return msg("Serve {goods}", goods=goods)
    return msg("Hand out {goods}", goods=goods)
