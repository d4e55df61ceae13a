"""What a seat is asked now, and all there is to know about each answer before it is given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from gah.engine.back_doors import known_state, questions
from gah.engine.game import View
from gah.engine.model.entries import KRONES, VP
from gah.engine.model.events import Event
from gah.engine.model.moves import DONE, END, PASS, Move, move
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.views.questions import Question
from gah.session.choosing.consequences import Consequence, outcome_of, prospects
from gah.session.choosing.handout import Handout, is_about_items
from gah.session.choosing.suggestion import sensible
from gah.session.table.table_view import TableView, view_behind
from gah.text import Message, mentions, msg, plural

EXPLAINED = {
    END: msg("Nothing is left unused."),
    PASS: msg(
        "Pass: wait until the others are done, then one die goes and the rest are rolled again."
    ),
    DONE: msg("Go on without it. What you decline is lost."),
}
TYPING_ADVICE = ("not-on-offer", "choose-from", "spelling")
"""The refusals that say how to write a move, which is no use at a table."""
PRICED = ("take", "hire", "prepare")
"""The verbs whose label names the price."""


class OpenQuestion:
    """The question of the seat to move. It never plays: `Watcher.play` does, with its number."""

    def __init__(self, table: TableView, number: int) -> None:
        self._view = view_behind(table)
        self._consequences: dict[Move, Consequence] = {}
        self.table = table
        self.number = number
        self.moves = self._view.legal_moves
        self.is_pending = bool(known_state(self._view).stack)
        """Whether benefits wait to be resolved. If not, the turn's own moves are open."""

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
        return sensible(self._view)

    def best(self, moves: Iterable[Move]) -> Move | None:
        """The most sensible of some legal moves."""
        among = list(dict.fromkeys(moves))
        if len(among) < 2:
            return next(iter(among), None)
        return self.suggestion if self.suggestion in among else sensible(self._view, among)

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
        reason = self._view.why_not(wish)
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
        if chosen in EXPLAINED:
            return Consequence(label, remark=EXPLAINED[chosen])
        preview = self._view.preview(chosen)
        if handout := Handout.starting_with(self.table, chosen):
            events = [*preview.events, *handout.events] if handout.lead else handout.events
            outcome = outcome_of(self.table, events, handout.after)
            label = label if handout.lead or handout.split else _gifts_label(handout)
            return Consequence(label, outcome.goods, outcome.notes)
        after = TableView(preview.view) if preview.view else None
        outcome = outcome_of(self.table, preview.events, after)
        notes = tuple(prospects(self.table, chosen.args[0])) if chosen.verb == "take" else ()
        found = Consequence(label, outcome.goods, outcome.notes + notes)
        named = _named_by_label(chosen, preview.events, found, self.table.rules)
        found = replace(found, in_label=named)
        return self._with_next(found, chosen, preview.view) if preview.view else found

    def _with_next(self, found: Consequence, chosen: Move, after: View) -> Consequence:
        state, me = known_state(after), self.table.me
        if not state.stack or not after.legal_moves or chosen.verb in ("prepare", "bottom"):
            return found
        if (asks := tuple(questions(after))) == self.asks:
            return found
        hires = [legal.verb for legal in after.legal_moves].count("hire")
        if hires and chosen.verb in ("die", "action") and not me.looking:
            remark = plural(
                "You can afford {hires} of your {n} card.",
                "You can afford {hires} of your {n} cards.",
                me.hand_size,
                hires=hires,
            )
            return replace(found, remark=remark)
        # An action's own question only repeats its name, and handing out goes without saying.
        news = (ask for ask in asks if ask.moves[0].verb != "give" and ask.source.id != "die")
        return replace(found, next=tuple(news))

    def warnings(self, chosen: Move) -> list[str]:
        """What a player would probably regret leaving undone by a legal move."""
        if self.is_pending:
            return []
        if chosen == PASS and any(e.kind == "dustbin" for e in self._view.preview(PASS).events):
            return [msg("Take one of the {dice} dice as they lie", dice=sum(self.table.dice))]
        if chosen.verb == "die":
            free = {
                (place.card.id,) for place in self.table.queue if place.card and not place.price
            }
            return [self.label(m) for m in self.moves if m.verb == "take" and m.args in free]
        return list(map(self.label, self._unused())) if chosen == END else []

    def _unused(self) -> list[Move]:
        """One move for each check-in, claim and card that is still open."""
        me, unused = self.table.me, dict[str, Move]()
        staff = {card.id for card in me.staff}
        for legal in self.moves:
            subject = legal.args[0] if legal.args else ""
            is_guest = subject in me.cafe and me.cafe[subject].is_complete
            if (
                legal.verb in ("checkin", "claim")
                or (legal.verb == "use" and subject in staff)
                or (self.ask_of(legal) and (is_guest or legal == self.suggestion))
            ):
                unused.setdefault(subject, legal)
        return list(unused.values())

    # Items

    def is_about_items(self, chosen: Move) -> bool:
        """Whether a move is a split or a gift, and so is chosen in a handout."""
        return is_about_items(chosen, self._view)

    def handout(self, chosen: Move | None = None) -> Handout | None:
        """The handout that a legal move begins or, without one, that is all there is to do."""
        try:
            if chosen is None:
                return Handout.opening(self.table)
            return Handout.starting_with(self.table, chosen)
        except Exception:  # playing the move meets the same fault, and reports it
            return None

    def inside(self, handout: Handout) -> OpenQuestion:
        """The question as it stands once the moves that lead to a handout are played."""
        return OpenQuestion(handout.table, self.number) if handout.lead else self


def _gifts_label(handout: Handout) -> str:
    goods = handout.table.rules.describe_goods(handout.items_given)
    if handout.is_serve:
        return msg("Serve {goods}", goods=goods)
    return msg("Hand out {goods}", goods=goods)


def _named_by_label(
    chosen: Move, events: Sequence[Event], found: Consequence, rules: Ruleset
) -> frozenset[str]:
    """A price, or a claim's VP, unless other events change the same goods."""
    paid = {what: -amount for what, amount in found.goods.items() if amount < 0}
    named = {w for w, n in paid.items() if mentions(found.label, rules.describe_goods({w: n}))}
    if chosen.verb in PRICED and paid.get(KRONES) == _first(events, "pay", KRONES):
        named.add(KRONES)
    if chosen.verb == "claim" and found.goods.get(VP) == _first(events, "gain", VP):
        named.add(VP)
    return frozenset(named)


def _first(events: Sequence[Event], kind: str, what: str) -> int:
    return next((event.facts["goods"].get(what, 0) for event in events if event.kind == kind), 0)
