"""The verbs of the game: all that an effect, a step or a plugin can do to a position."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from gah.engine.model import chance
from gah.engine.model.abilities import Span
from gah.engine.model.abilities.conditions import reading
from gah.engine.model.abilities.variables import Variable
from gah.engine.model.entries import KRONES, VP, Holding
from gah.engine.model.events import NO_FACTS, Event, Facts, Source
from gah.engine.model.hotel import Room
from gah.engine.model.pieces import Effect
from gah.engine.model.state import GUEST_DISCARDS, NO_DIE, STAFF_DECK, UNCOVERED, Task
from gah.engine.procedure.final_steps import EarlyEnd
from gah.engine.runtime import accounts, piles, reactions
from gah.engine.runtime.position import Position
from gah.engine.vocabulary import sources
from gah.engine.vocabulary.effects.goods import Gain
from gah.frozen import Frozen, frozen


class Table(Position):
    """A position that can be changed. Verbs trust their caller to have checked the move."""

    __slots__ = ()

    # Asking

    def offer(self, *effects: Effect, source: Source | None = None) -> None:
        """Resolve effects next, with whatever else this move brings, in the order you like."""
        state = self._state
        source = source or state.source
        for effect in effects:
            state.now.append(Task(effect, self.seat, source))

    def first(self, *effects: Effect, source: Source | None = None) -> None:
        """Resolve effects before all that was offered."""
        self._state.first += self._tasks(effects, source)

    def later(self, *effects: Effect, source: Source | None = None) -> None:
        """Resolve effects after all that was offered, and after earlier calls of `later`."""
        self._state.later.append(self._tasks(effects, source))

    def _tasks(self, effects: Sequence[Effect], source: Source | None) -> tuple[Task, ...]:
        source = source or self._state.source
        return tuple([Task(effect, self.seat, source) for effect in effects])

    def _cancel(self, source: Source) -> None:
        """Drop all that a source has yet to bring."""
        state = self._state
        state.now = [task for task in state.now if task.source is not source]
        state.stack = [tuple(t for t in frame if t.source is not source) for frame in state.stack]

    # Telling

    def emit(
        self,
        kind: str,
        facts: Facts = NO_FACTS,
        *,
        source: Source | None = None,
        reveals: bool = False,
        brings: Sequence[Effect] = (),
    ) -> None:
        """Log one of your events and let cards and plugins react to it.

        `brings` is what the event itself offers, which a trigger may replace.
        """
        state = self._state
        if type(facts) is not Frozen:
            facts = frozen(facts)
        event = Event(kind, self.seat, facts, source or state.source, reveals)
        state.log.append(event)
        for effect in brings:
            state.now.append(Task(effect, self.seat, event.source))
        if kind in self._me.powers.triggers or kind in self.rules.registry.listeners:
            reactions.react(self, event)

    def _signal(self, kind: str, facts: Facts = NO_FACTS) -> None:
        """Let cards and plugins react to something that is not worth logging."""
        if kind in self._me.powers.triggers or kind in self.rules.registry.listeners:
            reactions.react(self, Event(kind, self.seat, frozen(facts), self._state.source))

    # Goods

    def gain(self, goods: Mapping[str, int], source: Source | None = None) -> None:
        """Gain tracks and items, up to their limits. The items may go straight to your guests."""
        accounts.gain(self, goods, source or self._state.source)

    def pay(self, goods: Mapping[str, int]) -> None:
        """Pay a price that you are known to have."""
        accounts.take_away(self, "pay", goods, self._state.source)

    def pay_krones(self, cost: int) -> None:
        """Pay krones that you are known to have, if it costs any."""
        if cost:
            self._me.stock[KRONES] -= cost
            self.emit("pay", accounts.krones_paid(cost))

    def lose(self, goods: Mapping[str, int], source: Source | None = None) -> None:
        """Lose as much of these as you have. Only VP go below 0."""
        stock = self._me.stock
        if self._is_changed("lose"):
            goods = {
                what: self.quantity("lose", n, {"what": what}) for what, n in goods.items() if n
            }
        goods = {what: n if what == VP else min(n, stock[what]) for what, n in goods.items()}
        accounts.take_away(self, "lose", goods, source or self._state.source)

    def score(self, vp: int, source: Source) -> None:
        """Gain or lose VP. In final scoring no card reacts, and 0 VP get their line too."""
        if self._state.phase == "final":
            accounts.score_at_the_end(self, vp, source)
        elif vp < 0:
            self.lose({VP: -vp}, source)
        else:
            accounts.gain(self, {VP: vp}, source)

    def set_stock(self, what: str, amount: int) -> None:
        """Set a starting supply of an item or a track other than VP. Nothing reacts."""
        track = self.rules.tracks.get(what)
        self._me.stock[what] = min(amount, track.max) if track and track.max is not None else amount

    # Keeping track

    def add_tally(self, name: str, amount: int = 1, span: Span = "game") -> None:
        """Add to one of your tallies."""
        self._me.tallies[span, name] = self.tally(name, span) + amount

    def note(self, name: str, key: str, value: int | str | tuple[Any, ...]) -> None:
        """Write in a plugin's notes. Values are numbers, text, and tuples of these."""
        hash(value)  # a list or dict would be shared between copies of the game
        self._state.notes[name][key] = value

    # Chance

    def random_below(self, limit: int, stream: str) -> int:
        """A number from 0 up to `limit`, from a random stream of that name."""
        return chance.below(limit, self._state.next_key(stream))

    def set_pile(self, name: str, cards: Iterable[str]) -> None:
        """Make a pile of these cards, top first."""
        self._state.piles[name] = tuple(cards)

    def shuffle(self, name: str, cards: Iterable[str] = ()) -> None:
        """Shuffle a pile, together with any more cards."""
        piles.shuffle(self._state, name, cards)

    def draw(self, name: str, amount: int = 1) -> tuple[str, ...]:
        """Take the top cards of a pile, or those that there are."""
        return piles.draw(self._state, name, amount)

    def put_under(self, name: str, *cards: str) -> None:
        """Put cards at the bottom of a pile."""
        self._state.piles[name] += cards

    # Guests

    def take_from_queue(self, guest: str, *, refill: bool = True) -> None:
        """Take a guest out of the queue. The card is yours to put somewhere."""
        queue = self._state.queue
        place = queue.index(guest)
        self._state.queue = queue[:place] + queue[place + 1 :]
        self.emit("take_guest", self.rules.guests[guest].facts)
        if refill:
            self.refill_queue()

    def refill_queue(self) -> None:
        """Draw guests into the left of the queue until it is full."""
        state = self._state
        while len(state.queue) < len(self.rules.numbers.queue_costs):
            if not (drawn := piles.draw_guest(state)):
                return
            state.queue = drawn + state.queue
            self.emit("queue", Frozen(guest=drawn[0]), reveals=True)

    def seat_guest(self, guest: str) -> None:
        """Put a guest in your café."""
        card = self.rules.guests[guest]
        self._me.cafe[guest] = card.order
        if (card._abilities or card.at_once) and not self.is_opponent:
            self._bring_into_play(card, card.facts)

    def _unseat(self, guest: str) -> None:
        self._me.cafe.pop(guest, None)
        self.put_under(GUEST_DISCARDS, guest)
        if self.rules.guests[guest]._abilities:
            self._state.index_powers()

    def buy_guest(self, guest: str, *, free: bool = False) -> None:
        """Pay for a guest in the queue and seat it."""
        self.pay_krones(self.guest_cost(guest, free=free))
        # It is there for other cards to count, but does not react to its own taking.
        self._me.cafe[guest] = self.rules.guests[guest].order
        self.take_from_queue(guest)
        self.seat_guest(guest)

    def _draw_guest(self) -> None:
        """Seat the top guest of the deck."""
        for guest in piles.draw_guest(self._state):
            self.emit("take_guest", self.rules.guests[guest].facts, reveals=True)
            self.seat_guest(guest)

    def put_on_guest(self, guest: str, items: Mapping[str, int]) -> None:
        """Put items from the supply on a guest in your café who lacks them."""
        self._put_on_guest(guest, Frozen(guest=guest, goods=Frozen(items)))

    def _put_on_guest(self, guest: str, facts: Facts) -> None:
        lacking = {**self._me.cafe[guest]}
        for item, amount in facts["goods"].items():
            lacking[item] -= amount
            if not lacking[item]:
                del lacking[item]
        self._me.cafe[guest] = lacking
        self.emit("give", facts)
        if not lacking:
            self.emit("complete", self.rules.guests[guest].facts)

    def give(self, item: str, guest: str) -> None:
        """Move an item from your kitchen to a guest."""
        self._me.stock[item] -= 1
        self._put_on_guest(guest, _gift_facts(guest, item))

    def accommodate(self, guest: str, room: Room | None = None) -> None:
        """Score and discard a guest, who occupies `room` if there is one, and offer the reward.

        A solo opponent gets no reward.
        """
        card, me = self.rules.guests[guest], self._me
        facts = Frozen(card.facts, floor=room.floor if room else 0)
        self._unseat(guest)
        me.accommodated += ((guest, self.round),)
        source = Source(sources.GUESTS_LINE, self.rules.source_names.rewards[guest], guest, facts)
        self.emit("accommodate", facts, source=source, brings=() if me.is_opponent else card.reward)
        vp = card.vp
        if type(vp) is Variable or self._is_changed("guest_vp"):
            with reading(facts, self):
                vp = self.quantity("guest_vp", self.number(vp), facts)
        self.score(vp, Source(sources.GUESTS_LINE, card.name, guest))
        if room:
            self.occupy(room)

    # Rooms

    def prepare(self, room: Room) -> None:
        """Put a vacant room on an empty space, and score its printed VP."""
        self.emit("prepare", self._layout.facts[room.name])
        self._lay_tile(room)

    def _lay_tile(self, room: Room) -> None:
        self._me.tiles |= self._layout.bits[room.name]
        if room.vp:
            name = self.rules.source_names.rooms[room.name]
            self.score(room.vp, Source(sources.PRINTED_LINE, name))

    def occupy(self, room: Room) -> None:
        """Occupy a room, with a new tile if it has none, and offer any group bonus."""
        me, layout = self._me, self._layout
        bit, group = layout.bits[room.name], layout.groups[room.group]
        me.occupied |= bit
        nth = (me.occupied & group).bit_count()
        self.emit("occupy", Frozen(layout.facts[room.name], in_group=nth))
        if not me.tiles & bit:
            self._lay_tile(room)
        if not group & ~me.occupied and not group & me.paid_groups:
            me.paid_groups |= group
            self._pay_group(room.colour, group.bit_count())
        if not layout.floors[room.floor - 1] & ~me.occupied:
            self._signal("floor", {"floor": room.floor})
        if not layout.columns[room.column - 1] & ~me.occupied:
            self._signal("column")

    def _pay_group(self, colour_id: str, size: int) -> None:
        colour, facts = self.rules.colours[colour_id], Frozen(colour=colour_id, size=size)
        amount = 0 if self.is_opponent else colour.bonus(size)
        amount = self.quantity("group_bonus", amount, facts)
        name = self.rules.source_names.groups[colour_id]
        source = Source(sources.GROUPS_LINE, name, "group", facts)
        bonus = (Gain(goods={colour.pays: amount}),) if amount else ()
        self.emit("group", facts, source=source, brings=bonus)

    def remove_room(self, room: Room) -> None:
        """Make a room an empty space again."""
        bit = self._layout.bits[room.name]
        self._me.tiles &= ~bit
        self._me.occupied &= ~bit
        self.emit("remove_room", {"room": room.name})

    # Staff and other holdings

    def draw_staff(self, amount: int) -> None:
        """Add the top Staff cards to your hand."""
        if cards := self.draw(STAFF_DECK, amount):
            self._me.hand += cards
            self.emit("draw", Frozen(cards=len(cards)), reveals=True)

    def hire(self, card: str) -> None:
        """Put a Staff card in play, without paying. An opponent's card only scores."""
        me, staff = self._me, self.rules.staff[card]
        me.hand = tuple([other for other in me.hand if other != card])
        # The event comes first, because a card never reacts to its own hiring.
        self.emit("hire", staff._facts, reveals=me.is_opponent)
        me.staff += (card,)
        if not me.is_opponent:
            self._bring_into_play(staff)

    def grant(self, holding: Holding) -> None:
        """Give yourself a holding other than a Staff card."""
        self._me.held += ((holding.kind, holding.id),)
        self._bring_into_play(holding)

    def _bring_into_play(self, holding: Holding, facts: Facts = NO_FACTS) -> None:
        if holding._abilities:
            self._state.index_powers()
        if holding.at_once:
            source = Source(holding.line, holding.name, holding.id, facts)
            self.offer(*holding.at_once, source=source)

    def revoke(self, holding: Holding) -> None:
        """Take a holding or a Staff card out of play."""
        me = self._me
        if holding.kind == "staff":
            me.staff = tuple(card for card in me.staff if card != holding.id)
        me.held = tuple(held for held in me.held if held != (holding.kind, holding.id))
        self._state.index_powers()

    def claim(self, card: str) -> None:
        """Put your disk on the best free place of a Politics card, whatever its condition."""
        claims = self._state.politics[card]
        self._state.politics[card] = (*claims, self.seat)
        self.emit("claim", {"politics": card, "place": len(claims) + 1})
        source = Source(sources.POLITICS_LINE, self.rules.politics[card].name, card)
        self.score(self.rules.numbers.politics_vp[len(claims)], source)

    # Dice and turns

    def turn_die(self, space: int, to: int, marked: str = "") -> None:
        """Move a die to another Action space; to 0 takes it off the board."""
        dice, marked_dice = list(self._state.dice), self.rules.marked_dice
        dice[marked_dice.index(marked) if marked else dice.index(space, len(marked_dice))] = to
        self._state.dice = tuple(dice)

    def roll(self) -> None:
        """Roll the dice that are on the Action board."""
        old, sides = self._state.dice, len(chance.FACES)
        rolls = zip(old, chance.numbers(self._state.next_key("dice"), len(old)), strict=True)
        dice = tuple([face and number % sides + 1 for face, number in rolls])
        self._state.dice = dice
        self.emit("roll", Frozen(faces=sorted(filter(None, dice))), reveals=True)

    def take_die(self, space: int, marked: str = "", action: int = 0, boost: bool = False) -> None:
        """Take the turn's die, without paying, and perform `action` if there is one."""
        state = self._state
        board, dice = (state.dice, state.covered), state.dice.count(space)
        self.turn_die(space, 0, marked)
        self.cover(space)
        self._signal("take_die", {"die": space, "marked": marked})
        strength = dice
        if self._is_changed("strength"):  # cards count the dice as they lay when it was chosen
            after, (state.dice, state.covered) = (state.dice, state.covered), board
            strength = self.strength(space)
            state.dice, state.covered = after
        if boost:
            strength += 1
        facts = _die_facts(space, marked, action, strength, boost, dice)
        source = Source(sources.ACTIONS_LINE, self.rules.source_names.actions[action], "die", facts)
        if action:
            effects = self.rules.action_effects(action, strength)
            self.emit("die", facts, source=source, brings=effects)
        else:  # a die taken for no effect sets nothing off; `take_die` is for every die
            self._state.log.append(Event("die", self.seat, facts, source))
        self._signal("space", {"space": space, "die": space})

    def cover(self, face: int = NO_DIE) -> None:
        """Cover your lowest Turn Order number. This stands in for the turn's die."""
        state = self._state
        covered = list(state.covered)
        for index, seat in enumerate(state.order):
            if seat == self.seat and covered[index] == UNCOVERED:
                covered[index] = face
                self._signal("cover", {"nth": state.order[: index + 1].count(seat)})
                break
        state.covered = tuple(covered)
        state.turn.die_taken = True

    def perform_action(self, action: int, strength: int) -> None:
        """Perform an action without a die, for the source that is resolving."""
        facts = Frozen(action=action, strength=strength)
        source = Source(self.source.line, self.source.name, self.source.id, facts)
        effects = self.rules.action_effects(action, strength)
        self.emit("extra_action", facts, source=source, brings=effects)

    def set_turn_order(self, seats: Iterable[int]) -> None:
        """Say which seat holds each Turn Order number of this round."""
        self._state.order = tuple(seats)
        self._state.covered = (UNCOVERED,) * len(self._state.order)
        self._state.waiting = ()

    def become_start_player(self) -> None:
        """Make yourself the start player."""
        self._state.start = self.seat

    def end_game(self, winners: Iterable[int] = (), *, final_scoring: bool = True) -> None:
        """End the game next, and drop all that is pending. Outside the rounds it does nothing.

        Any `winners` win whatever the scores. Without any, the usual rule names them.
        """
        self.first(EarlyEnd(tuple(winners), final_scoring=final_scoring))


@lru_cache(maxsize=1024)
def _gift_facts(guest: str, item: str) -> Facts:
    return Frozen(guest=guest, goods=Frozen({item: 1}))


@lru_cache(maxsize=1024)
def _die_facts(die: int, marked: str, action: int, strength: int, boost: bool, dice: int) -> Facts:
    return Frozen(die=die, marked=marked, action=action, strength=strength, boost=boost, dice=dice)
