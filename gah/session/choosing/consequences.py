"""What a choice would bring, read from a trial of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace

from gah.engine.back_doors import position_of, questions
from gah.engine.game import View
from gah.engine.model.entries import VP
from gah.engine.model.events import Event
from gah.engine.model.moves import Move, goods_in
from gah.engine.model.pieces import describe_all
from gah.engine.runtime.position import Position
from gah.engine.views.questions import Question
from gah.engine.views.view_records import forecast_emperor
from gah.frozen_classes import frozen_class
from gah.session.choosing.additions import Additions
from gah.session.choosing.discretion import discreet, needs_secrets
from gah.session.choosing.notes import Note, net_goods, nonzero
from gah.session.choosing.trial import TriedMove, try_out
from gah.session.table.table_view import TableView, view_behind
from gah.text import Message, mentions, msg, plural


@frozen_class
class Outcome:
    """What some moves come to for the seat that chose."""

    goods: Mapping[str, int] = field(default_factory=dict)
    """The net gain of each track and item; a loss is negative."""
    notes: tuple[Note, ...] = ()

    @property
    def unsaid(self) -> dict[str, int]:
        """The goods without those that a note names."""
        return _beyond(self.notes, self.goods)


@frozen_class
class Consequence:
    """What a move brings, if its items go where they are most needed."""

    label: str
    goods: Mapping[str, int] = field(default_factory=dict)
    """The net gain of each track and item; a loss is negative."""
    notes: tuple[Note, ...] = ()
    in_label: Mapping[str, int] = field(default_factory=dict)
    """The part of that which the label names already, as a price or a prize."""
    next: tuple[Question, ...] = ()
    """What would be asked next, where no note says so and it does not go without saying."""
    remark: str = ""
    """A sentence in place of that: what a pass means, or how many cards could be hired."""

    @property
    def unsaid(self) -> dict[str, int]:
        """The goods without those that the label or a note names: the ones to show."""
        rest = Counter(self.goods)
        rest.subtract(self.in_label)
        return _beyond(self.notes, rest)


def _beyond(notes: Sequence[Note], goods: Mapping[str, int]) -> dict[str, int]:
    rest = Counter(goods)
    for note in notes:
        rest.subtract(note.goods)
    return nonzero(rest)


class Foresight:
    """Puts in words all that is certain about some moves, each fact once."""

    def __init__(self, table: TableView, moves: Sequence[Move], label: str = "") -> None:
        view = view_behind(table)
        self._table, self._rules, self._label, self._first = table, table.rules, label, moves[0]
        self._is_public = not needs_secrets(view)
        self._trial = try_out(discreet(view), moves)
        self._in_label = _named_by(label, self._trial.steps[0])
        self._additions = Additions(self._trial, label, self._in_label)

    @property
    def outcome(self) -> Outcome:
        """The gains and losses, what they complete, and what held cards add."""
        events = self._trial.events
        notes = [note for event in events for note in self._notes_on(event)]
        notes += [*self._additions.notes, *self._emperor()]
        if self._trial.gamble:
            notes.append(Note("chance", self._trial.gamble, "neutral"))
        if self._first.verb == "take":
            notes += _prospects(self._table, self._first.args[0])
        return Outcome(nonzero(net_goods(events)), tuple({n.text: n for n in notes}.values()))

    @property
    def consequence(self) -> Consequence:
        """The same under its label, with what would be asked next."""
        outcome = self.outcome
        in_label = nonzero(net_goods(self._in_label))
        found = Consequence(self._label, outcome.goods, outcome.notes, in_label)
        after, seat = self._trial.after, self._table.seat
        if not after or not after.stack or after.to_move != seat:
            return found
        view = View(after, seat)
        if self._is_public and needs_secrets(view):
            return found
        if remark := self._affordable_hires(view):
            return replace(found, remark=remark)
        return replace(found, next=tuple(self._next(view)))

    def _notes_on(self, event: Event) -> Iterator[Note]:
        rules, facts = self._rules, event.facts
        if event.kind == "gain" and facts["wasted"]:
            wasted = rules.describe_goods(facts["wasted"])
            yield Note("wasted", msg("{goods} lost to the limit", goods=wasted), "bad")
        elif event.kind == "complete":
            guest = rules.guests[facts["guest"]].name
            yield Note("complete", msg("completes {guest}", guest=guest), "good")
        elif event.kind == "missed" and facts["effect"] and not self._is_public:
            yield Note("missed", msg("you cannot {effect} now", effect=facts["effect"]), "bad")
        elif event.kind == "group":
            yield self._group(event)
        elif event.kind in ("draw", "look") and not self._additions.tells_of(event.source):
            yield from self._cards(event)

    def _group(self, event: Event) -> Note:
        """Two groups that one choice fills have one source between them, so one note."""
        if not (bonus := self._additions.gained_from(event.source)):
            return Note("group", msg("fills a group"), "good")
        words = self._rules.describe_goods(bonus)
        return Note("group", msg("the full group adds {goods}", goods=words), "good", bonus)

    def _cards(self, event: Event) -> Iterator[Note]:
        n = event.facts["cards"]
        if event.kind == "draw":
            deed = plural("draw {n} Staff card", "draw {n} Staff cards", n)
        else:
            deed = plural("look at {n} Staff card", "look at {n} Staff cards", n)
        if self._first.verb != "look" and not mentions(self._label, deed):
            yield Note("cards", deed, "good")

    def _emperor(self) -> Iterator[Note]:
        now, after = self._table.me.forecast, self._trial.after
        then = forecast_emperor(Position(after, self._table.seat)) if after else None
        if not now or not then or now.round != then.round or now.outcome == then.outcome:
            return
        if then.outcome == "bonus":
            yield Note("emperor", msg("reaches the Emperor's bonus"), "good")
        elif then.outcome == "penalty":
            yield Note("emperor", msg("risks the Emperor's penalty"), "bad")
        elif now.outcome == "bonus":
            yield Note("emperor", msg("loses the Emperor's bonus"), "bad")
        else:
            yield Note("emperor", msg("avoids the Emperor's penalty"), "good")

    def _affordable_hires(self, after: View) -> str:
        """For an action that hires, where the list of cards says more than its question."""
        asks = (ask for ask in questions(after) if not self._additions.tells_of(ask.source))
        hires = [move.verb for ask in asks for move in ask.moves].count("hire")
        if not hires or self._first.verb not in ("die", "action") or self._trial.reveals:
            return ""
        return plural(
            "You can afford {hires} of your {n} card.",
            "You can afford {hires} of your {n} cards.",
            self._table.me.hand_size,
            hires=hires,
        )

    def _next(self, after: View) -> Iterator[Question]:
        """An action's own question only repeats its name, and handing out goes without saying."""
        asked = {offer.task.source for offer in self._trial.before.offers}
        prompts = {ask.prompt for ask in questions(view_behind(self._table))}
        assert self._trial.after
        for offer, ask in zip(self._trial.after.offers, questions(after), strict=True):
            is_more = ask.source in asked and self._first.verb in ("prepare", "bottom")
            is_plain = ask.moves[0].verb == "give" or ask.source.id == "die" or is_more
            is_told = mentions(self._label, offer.choice.describe(self._rules))
            is_told |= self._additions.tells_of(ask.source) or ask.prompt in prompts
            if not is_plain and not is_told:
                is_guessed = self._trial.reveals or self._is_public
                yield replace(ask, moves=()) if is_guessed else ask


def _named_by(label: str, tried: TriedMove) -> list[Event]:
    """A move's price and gains as far as its label has them as facts, without what cards add."""
    if not isinstance(label, Message):
        return []
    rules, named = tried.before.rules, dict[str, Event]()
    prize = goods_in(tried.move.args) if tried.move.verb == "gain" else {}
    if "vp" in label.facts:
        prize = {VP: label.facts["vp"]}
    for event in (event for event in tried.events if event.kind in ("gain", "pay", "lose")):
        goods = event.facts["goods"]
        words = rules.describe_goods(goods)
        if event.kind != "pay" and (part := Counter[str](goods) & Counter(prize)):
            named.setdefault("prize", replace(event, facts={"goods": part}))
        elif event.kind == "pay" and label.facts.get("price") == goods:
            named.setdefault("price", event)
        elif mentions(label, words):
            named.setdefault(words, event)
    return list(named.values())


def _prospects(table: TableView, guest: str) -> Iterator[Note]:
    """What a guest from the queue is worth, and whether it could be checked in."""
    rules = table.rules
    if guest not in table.guests_on_offer:
        return
    card = rules.guests[guest]
    if reward := describe_all(card.reward, rules):
        worth = msg("worth {vp} VP, with the reward: {reward}", vp=card.vp, reward=reward)
    else:
        worth = msg("worth {vp} VP", vp=card.vp)
    yield Note("reward", worth, "neutral")
    yield from (Note("quirk", text, "neutral") for text in card._quirks(rules, brief=True))
    if table.phase == "setup":
        return
    colour = rules.colours[card.colour]
    if card.rooms != 1 or card._is_choosy:
        if not table.me.has_room_for(guest) and card._takes_rooms:
            yield Note("room", msg("your vacant rooms will not do"), "bad")
    elif table.me.has_room_for(guest):
        yield Note("room", msg("you have a vacant room"), "good")
    elif colour.any_room:
        yield Note("room", msg("you have no vacant room"), "bad")
    else:
        yield Note("room", msg("you have no vacant {colour} room", colour=colour.name), "bad")
    if table.round == rules.numbers.rounds and table.has_final_scoring and card.penalty is None:
        penalty = position_of(view_behind(table)).waiting_penalty(guest)
        yield Note("waiting", msg("-{vp} VP if left waiting", vp=penalty), "bad")
