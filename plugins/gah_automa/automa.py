"""How the Automa plays."""

from gah.plugin import EMPEROR, STAFF_DECK, Opponent, Position, Ruleset, Setup, Source, Table, term
from gah_automa.card import ActiveIcons, AutomaCard, AutomaSetup
from gah_automa.levels import LEVELS, AutomaLevel, added_level, plays_like

DECK = "automa"
DISCARDS = "automa-discards"
PRIVATE_STAFF = "automa-staff"
NAME = term("opponent", "Automa")
EMPEROR_LINE = term("score line", "Emperor").named("emperor")


class Automa(Opponent):
    """Mauro Gibertoni's solo opponent."""

    levels = LEVELS
    drafts = True

    def name(self, rules: Ruleset) -> str:
        return NAME

    def added_levels(self, rules: Ruleset) -> list[str]:
        return [added.level for added in rules.all(AutomaLevel).values()]

    def shares_side(self, setup: Setup) -> bool:
        return setup.options.get("automa.side") == "same"  # a save of 1.0.0 has no such option

    def set_up(self, table: Table) -> None:
        added = added_level(table)
        if plays_like(table) != "easy":
            amount = table.rules.all(AutomaSetup)["rules"].private_staff
            if added and added.private_staff is not None:
                amount = added.private_staff
            self.deal_game_end_staff(table, PRIVATE_STAFF, amount)
        table.shuffle(DECK, table.rules.all(AutomaCard))
        table.emit("automa_credit")
        if added:
            table.grant(added)

    def take_turn(self, table: Table) -> None:
        card = self._draw_playable(table)
        _show(table, "automa_card", card)
        table.note("automa", "round", table.round)
        added = added_level(table)
        for _ in range(added.guests if added else 1):
            self._play_guest(table, card)
        space = self._space(table, card) or self.fullest_space(table, card.hand)
        self.take_die(table, space, card.hand)
        self._follow(table, card.active_icons(table.round, plays_like(table)))

    def _play_guest(self, table: Table, card: AutomaCard) -> None:
        if self._fits(table, card) and (guest := self._guest(table, card)):
            dancer = table.rules.effect("opponent_dancer", mark=card.guest_dances)
            dances = bool(card.guest_dances and dancer and dancer.possible(table))
            self.take_guest(table, guest, elsewhere=dances)
            if dancer and dances:
                dancer.resolve(table)

    def _draw_playable(self, table: Table) -> AutomaCard:
        """Draw until a card fits. If none of the deck could, the first will have to do."""
        cards = table.rules.all(AutomaCard)
        any_fits = any(self._fits(table, card) for card in cards.values())
        while True:
            if not table.pile(DECK):
                table.shuffle(DECK, table.draw(DISCARDS, len(cards)))
            (id,) = table.draw(DECK)
            table.put_under(DISCARDS, id)
            if not any_fits or self._fits(table, cards[id]):
                return cards[id]
            _show(table, "automa_discard", cards[id])

    def _fits(self, position: Position, card: AutomaCard) -> bool:
        guest = self._guest(position, card)
        return bool(guest and self.room_for(position, guest) and self._space(position, card))

    def _guest(self, position: Position, card: AutomaCard) -> str | None:
        guests = position.rules.guests
        candidates = [id for id in position.queue if card.guest in (None, guests[id].colour)]
        return self.best(candidates, lambda id: position.number(guests[id].vp), card.hand)

    def _space(self, position: Position, card: AutomaCard) -> int | None:
        if card.seeks_celebrity and position.rules.marked_dice:
            space = self.most_appealing_space(position, card.hand)
            return space or self.fullest_space(position, card.hand)
        sign = 1 if card.pick == "max" else -1
        spaces = [space for space in sorted(card.dice) if position.dice_on(space)]
        return self.best(spaces, lambda space: sign * len(position.dice_on(space)), card.hand)

    def _follow(self, table: Table, icons: ActiveIcons) -> None:
        table.gain({EMPEROR: icons.emperor}, Source(EMPEROR_LINE))
        for card in table.politics:
            if table.rules.politics[card].slot == icons.politics and table.may_claim(card):
                table.claim(card)
        if icons.staff:
            for card in table.draw(STAFF_DECK if icons.staff == "any" else PRIVATE_STAFF):
                table.hire(card)
        dancer = table.rules.effect("opponent_dancer", mark=icons.dancer)
        if icons.dancer and dancer and dancer.possible(table):
            dancer.resolve(table)


def _show(table: Table, event: str, card: AutomaCard) -> None:
    """`icons` is plain English for listeners. The log goes by the card's id."""
    table.emit(event, {"card": card.id, "icons": str(card.top_half(table.rules))}, reveals=True)
