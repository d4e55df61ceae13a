"""How Leopold and Elisabeth set up and take a turn."""

from gah.plugin import Opponent, Position, Ruleset, Setup, Source, Table, msg, term
from gah_official_solo.cards import (
    DECK,
    KIND,
    LEVELS,
    PLAYED,
    PRIVATE_DECK,
    Character,
    GuestIcon,
    OfficialCard,
    character,
)
from gah_official_solo.icons import ExtraDancer

EMPEROR_LINE = term("score line", "Emperor").named("emperor")


class OfficialOpponent(Opponent):
    """Draws a card and plays its guests, its die and its additional actions."""

    levels = LEVELS
    starts = True

    def extra_staff(self, rules: Ruleset) -> int:
        return character(rules).extra_staff

    def name(self, rules: Ruleset) -> str:
        return character(rules).name if rules.all(Character) else super().name(rules)

    def set_up(self, table: Table) -> None:
        me = character(table.rules)
        self.deal_game_end_staff(table, PRIVATE_DECK, me.private_staff)
        table.shuffle(DECK, me.cards(table.rules))

    def take_turn(self, table: Table) -> None:
        card, level = self._draw(table), self.level(table)
        for icon in card.guests:
            if icon.counts_at(level):
                self._play_guest(table, icon, card.hand)
        self.take_die(table, self._space(table, card), card.hand)
        # The only VP of these icons that have no line of their own are steps past the track's end.
        source = Source(EMPEROR_LINE, card.name, card.id)
        for action in card.actions:
            if action.counts_at(level):
                table.later(action.effect, source=source)

    @staticmethod
    def _draw(table: Table) -> OfficialCard:
        if not table.pile(DECK):  # only in a game that a mod has made longer
            table.shuffle(DECK, table.draw(PLAYED, len(table.pile(PLAYED))))
        (card,) = table.draw(DECK)
        table.put_under(PLAYED, card)
        table.emit("official_card", {"card": card}, reveals=True)
        return table.rules.all(OfficialCard)[card]

    def _play_guest(self, table: Table, icon: GuestIcon, hand: str) -> None:
        guests = table.rules.guests
        housed = [guest for guest in table.queue if self.room_for(table, guest)]
        wanted = [guest for guest in housed if guests[guest].colour == icon.colour]
        guest = self.best(wanted or housed, lambda guest: table.number(guests[guest].vp), hand)
        if guest is None:
            table.emit("no_guest")
        elif icon.ballroom and (dance := ExtraDancer(mark=icon.ballroom)).possible(table):
            self.take_guest(table, guest, elsewhere=True)
            dance.resolve(table)
        else:
            self.take_guest(table, guest)

    def _space(self, position: Position, card: OfficialCard) -> int:
        if card.celebrity and (space := self.most_appealing_space(position, card.hand)):
            return space
        shown = [space for space in sorted(card.die) if position.dice_on(space)]
        space = self.best(shown, lambda space: len(position.dice_on(space)), card.hand)
        return space or self.fullest_space(position, card.hand)


def check_setup(rules: Ruleset, setup: Setup) -> str | None:
    """A mod may have removed both opponents."""
    if not rules.all(Character) and any(seat.kind == KIND for seat in setup.seats):
        return msg("These packs leave no official opponent to play against.")
    return None
