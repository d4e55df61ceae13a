"""Splitting items and handing them out as one choice, which is played only when it is complete."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from gah.engine.back_doors import position_of, questions
from gah.engine.game import View
from gah.engine.model.moves import DONE, Move, goods_in, goods_words
from gah.session.choosing.consequences import Foresight, Outcome
from gah.session.choosing.suggestion import Liking
from gah.session.table.table_view import TableView, view_behind
from gah.text import Message, msg

Gift = tuple[str, str]
"""An item and the guest who gets it."""


def _is_split(move: Move, view: View) -> bool:
    goods = goods_in(move.args)
    return bool(goods) and goods.keys() <= position_of(view).rules.resources.keys()


def _is_gift(move: Move, view: View) -> bool:
    position = position_of(view)
    if move.verb not in ("give", "serve") or len(move.args) != 2:
        return False
    return move.args[0] in position.rules.items and move.args[1] in position.cafe


def is_about_items(move: Move, view: View) -> bool:
    """Whether a move is part of a handout."""
    return _is_split(move, view) or _is_gift(move, view)


def _asks_only_for_items(view: View) -> bool:
    is_items = all(is_about_items(move, view) for move in view.legal_moves if move != DONE)
    return is_items and len(questions(view)) == 1


class Handout:
    """A split, if there is one to choose, and the gifts that follow it."""

    def __init__(self, table: TableView, first: Move, lead: Sequence[Move] = ()) -> None:
        """Start from the move `first` on `table`, which the moves of `lead` come before."""
        self._view = view = view_behind(table)
        self.table, self.lead, self.first = table, tuple(lead), first
        self.ask = asked = next((q for q in questions(view) if first in q.moves), None)
        """The benefit that it answers; none for a serve."""
        is_split = asked is not None and _is_split(first, view)
        alike = (m for m in asked.moves if m.verb == first.verb) if asked and is_split else ()
        self.splits = {move: goods_in(move.args) for move in alike}
        self.split = first if is_split else None
        self.kinds = list(dict.fromkeys(kind for goods in self.splits.values() for kind in goods))
        self._touched: list[str] = []
        self._give_sensibly()

    @classmethod
    def starting_with(cls, table: TableView, move: Move) -> Handout | None:
        """The handout for a move about items, or for a die that leads straight to some."""
        view = view_behind(table)
        if is_about_items(move, view):
            return cls(table, move)
        if move.verb in ("die", "action") and (after := view.preview(move).view):
            return cls.opening(TableView(after), [move])
        return None

    @classmethod
    def opening(cls, table: TableView, lead: Sequence[Move] = ()) -> Handout | None:
        """The handout for a table that asks for nothing else."""
        view = view_behind(table)
        if not _asks_only_for_items(view):
            return None
        return cls(table, Liking(view).best(questions(view)[0].moves), lead)

    @property
    def is_serve(self) -> bool:
        """Whether the items come from the kitchen, for a fee."""
        return self.first.verb == "serve"

    @property
    def amounts(self) -> Mapping[str, int]:
        """The split as it stands."""
        return self.splits[self.split] if self.split else {}

    def _restart(self) -> None:
        self.gifts: list[Gift] = []
        self._moves: list[Move] = []
        self._after: View | None = self._view
        if self.split:
            self._play(self.split)
        self.offered = list(self._open_gifts())
        """The gifts that could be made with this split."""

    def _play(self, move: Move) -> None:
        assert self._after is not None
        self._after = self._after.preview(move).view
        self._moves.append(move)

    def _open_gifts(self) -> dict[Gift, Move]:
        """One serve is one fee, so only its first item is a `serve`."""
        verb = "serve" if self.is_serve and not self._moves else "give"
        gifts: dict[Gift, Move] = {}
        for move in self._after.legal_moves if self._after else ():
            if move.verb == verb and self._after and _is_gift(move, self._after):
                if self._moves or move.via == self.first.via:
                    gifts.setdefault((move.args[0], move.args[1]), move)
        return gifts

    def _give(self, gift: Gift) -> bool:
        if move := self._open_gifts().get(gift):
            self._play(move)
            self.gifts.append(gift)
        return move is not None

    def _give_sensibly(self) -> None:
        self._restart()
        if not self.split:
            self._give((self.first.args[0], self.first.args[1]))
        while self._after and (gifts := list(self._open_gifts().values())):
            among = [*gifts, DONE] if DONE in self._after.legal_moves else gifts
            move = Liking(self._after).best(among)
            if move == DONE:
                break
            self._give((move.args[0], move.args[1]))

    def follow(self, moves: Sequence[Move]) -> None:
        """Set it to the split and the gifts with which some moves begin."""
        if moves and moves[0] in self.splits:
            self.split = moves[0]
        elif self.split:
            return
        self._restart()
        for move in moves[bool(self.split) :]:
            if move not in self._open_gifts().values():
                break
            self._give((move.args[0], move.args[1]))

    def _give_again(self, gifts: Sequence[Gift]) -> bool:
        self._restart()
        return all([self._give(gift) for gift in gifts])  # noqa: C419 - each has to be tried

    def _nearest_split(self, kind: str, step: int) -> Move | None:
        """The kinds that were set last are the last to give way."""
        now = self.amounts

        def distance(move: Move) -> list[int]:
            goods = self.splits[move]
            changes = {k: abs(goods.get(k, 0) - now.get(k, 0)) for k in self.kinds}
            kept = [changes[k] for k in self._touched if k != kind]
            return [changes[kind], sum(changes.values()), *kept]

        further = (
            m
            for m, goods in self.splits.items()
            if (goods.get(kind, 0) - now.get(kind, 0)) * step > 0
        )
        return min(further, key=distance, default=None)

    def _why_no_shift(self, kind: str, step: int) -> str:
        """The rule that is in the way, if the engine names one."""
        others = [
            other for other in self.kinds if other != kind and self.amounts.get(other, 0) >= step
        ]
        if self.split and others and self.amounts.get(kind, 0) + step >= 0:
            goods = Counter(self.amounts)
            goods.update({kind: step, others[0]: -step})
            wish = self.split._replace(args=tuple(goods_words({k: goods[k] for k in self.kinds})))
            reason = self._view.why_not(wish)
            if isinstance(reason, Message) and reason.id == "split-order":
                return msg("Not allowed: {reason}.", reason=reason)
        goods_name = self.table.rules.resource(kind).many
        if step > 0:
            return msg("No split has more {goods}.", goods=goods_name)
        return msg("No split has less {goods}.", goods=goods_name)

    def shift(self, kind: str, step: int) -> str | None:
        """Take more or less of a kind, or say why not."""
        if (split := self._nearest_split(kind, step)) is None:
            return self._why_no_shift(kind, step)
        self._touched = [kind, *(other for other in self._touched if other != kind)]
        self.split = split
        self._give_sensibly()
        return None

    def hand(self, gift: Gift, step: int) -> str | None:
        """Give one more or one less, if need be at another guest's expense. Else say why not."""
        before = list(self.gifts)
        if step < 0:
            if gift in before:
                before.remove(gift)
                self._give_again(before)
            return None
        rivals = sorted((g for g in before if g != gift), key=lambda g: g[0] != gift[0])
        for rival in (None, *rivals):
            others = list(before)
            if rival:
                others.remove(rival)
            if self._give_again([*others, gift]):
                return None
        self._give_again(before)
        return msg("No more of that can go to this guest.")

    @property
    def given(self) -> Counter[Gift]:
        """How many of each gift."""
        return Counter(self.gifts)

    @property
    def items_given(self) -> Counter[str]:
        """How many of each item go to guests."""
        return Counter(item for item, _ in self.gifts)

    @property
    def after(self) -> TableView | None:
        """The table once it is played as it stands, unless that reveals something."""
        return TableView(self._after) if self._after else None

    @property
    def outcome(self) -> Outcome:
        """What the split and the gifts bring."""
        moves = self.moves[len(self.lead) :]
        try:
            return Foresight(self.table, moves).outcome if moves else Outcome()
        except Exception:  # a plugin's move that fails when tried is reported once it is played
            return Outcome()

    @property
    def moves(self) -> list[Move]:
        """All of it, with `done` where that declines nothing but further gifts."""
        after = self._after
        is_open = after and DONE in after.legal_moves and _asks_only_for_items(after)
        return [*self.lead, *self._moves, *([DONE] if is_open and self._open_gifts() else [])]
