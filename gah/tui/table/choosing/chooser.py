"""The player's choice in the making: the cursor, what is lit, and what is picked so far."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from gah.engine.model.moves import Move, move
from gah.session import OpenQuestion, TableView
from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.routes import Path, Route, boost_of, routes
from gah.tui.table.choosing.spots import Spot

NOT_YOUR_TURN = msg("it is not your turn")


class Chooser:
    """Turns spots into a move. It never plays one."""

    def __init__(self, table: TableView, question: OpenQuestion | None = None) -> None:
        """Without a question it offers no move, and only has a cursor."""
        self.table, self.question = table, question
        self.routes = routes(table, question) if question else []
        self.suggestion = question.suggestion if question else None
        self.picked: Path = ()
        self.boosted: frozenset[int] = frozenset()
        """The spaces whose die would be boosted."""
        self.rest: Spot | None = None
        """Where a lesson wants the cursor, if not on the sensible choice."""
        self.cursor = self.home or Spot(spots.PROMPT)

    def start_over(self, rest: Spot | None) -> None:
        """Start on a lesson's spot, or else on its move, with any boost switched on."""
        boost = boost_of(self.suggestion) if self.suggestion and not rest else None
        self.rest, self.boosted = rest, frozenset(boost[:1] if boost and boost[1] else ())
        self.cursor = self.home or Spot(spots.PROMPT)

    @cached_property
    def side_panels(self) -> dict[str, str]:
        """The name of each rival and each board, by its panel."""
        table = self.table
        rivals = {spots.rival(player.seat): player.name for player in table.rivals}
        boards = (board for board in table.boards.values() if board.seat is None)
        return rivals | {spots.board(board.id): board.title for board in boards}

    def _after(self, path: Path) -> list[Route]:
        """The routes that begin with a path, as the boost is set."""
        return [
            route
            for route in self.routes
            if route.path[: len(path)] == path
            and (not (boost := boost_of(route.move)) or boost[1] == (boost[0] in self.boosted))
        ]

    @property
    def lit(self) -> list[Spot]:
        """What can be chosen next."""
        step = len(self.picked)
        return list(dict.fromkeys(route.path[step] for route in self._after(self.picked)))

    @property
    def home(self) -> Spot | None:
        """The next step of the sensible choice."""
        return (None if self.picked else self.rest) or self._next_of(self._after(self.picked))

    def best_in(self, panel: str) -> Spot | None:
        """The most sensible of a panel's lit spots."""
        step = len(self.picked)
        return self._next_of([r for r in self._after(self.picked) if r.path[step].panel == panel])

    def panel_after(self, step: int, *, has_staff: bool) -> str:
        """The next panel or the one before. During a half-made choice, only those of its spots."""
        own = (panel for panel in spots.OWN_PANELS if has_staff or panel != spots.STAFF)
        lit = dict.fromkeys(spot.panel for spot in self.lit)
        return self._in_turn(
            [*lit] if self.picked else [*own, *self.side_panels, spots.PROMPT], step
        )

    def board_after(self) -> str | None:
        """The next rival or board, first those with a choice, or None to go home after the last."""
        lit = {spot.panel for spot in self.lit}
        panels = sorted(self.side_panels, key=lambda panel: panel not in lit)
        is_last = self.cursor.panel in panels[-1:] and self.home not in (None, self.cursor)
        return self._in_turn(panels, 1) if panels and not is_last else None

    def _in_turn(self, panels: list[str], step: int) -> str:
        now = self.cursor.panel
        return panels[(panels.index(now) + step if now in panels else 0) % len(panels)]

    def start_of(self, moves: Iterable[Move]) -> Spot:
        """Where the most sensible of some legal moves begins."""
        best, self.picked = self._best(moves), ()
        return next(route.path[0] for route in self.routes if route.move == best)

    def die_at(self, space: int) -> Spot:
        """The most sensible die of a space or, if the cursor is on it, the space's next one."""
        table, step = self.table, len(self.picked)
        dice = [spots.die(table.spaces[space], die) for die in ("", *table.spaces[space].dice)]
        dice = list(dict.fromkeys(dice))
        if self.cursor in dice and not self.picked:
            return dice[(dice.index(self.cursor) + 1) % len(dice)]
        return (
            self._next_of([r for r in self._after(self.picked) if r.path[step] in dice]) or dice[0]
        )

    def _next_of(self, among: list[Route]) -> Spot | None:
        moves = [route.move for route in among]
        best = self._best(moves[:1] if self.rest else moves)  # a lesson keeps its answer to itself
        return next((route.path[len(self.picked)] for route in among if route.move == best), None)

    def _best(self, moves: Iterable[Move]) -> Move | None:
        return self.question.best(moves) if self.question else None

    def _path_to(self, spot: Spot) -> Path:
        """Choosing something else gives up a half-made choice."""
        return (*self.picked, spot) if self._after((*self.picked, spot)) else (spot,)

    def moves_at(self, spot: Spot) -> list[Move]:
        """The moves that a spot leads to."""
        return list(dict.fromkeys(route.move for route in self._after(self._path_to(spot))))

    def best_at(self, spot: Spot) -> Move | None:
        """The one of them that Enter would come to."""
        return self._best(self.moves_at(spot))

    def choose(self, spot: Spot) -> Move | None:
        """The move that this settles. Otherwise the spot is picked, if it leads anywhere."""
        self.cursor, moves = spot, self.moves_at(spot)
        if not moves or not self.question:
            return None
        if len(moves) == 1 or all(map(self.question.is_about_items, moves)):
            return self._best(moves)
        self.picked = self._path_to(spot)
        self.cursor = self.home or spot
        return None

    def back(self) -> None:
        """Take back the last pick, or else return to the sensible choice."""
        if self.picked:
            *picked, self.cursor = self.picked
            self.picked = tuple(picked)
        else:
            self.cursor = self.home or self.cursor

    @cached_property
    def boostable(self) -> frozenset[int]:
        """The spaces whose die can be boosted."""
        boosts = (boost_of(route.move) for route in self.routes)
        return frozenset(boost[0] for boost in boosts if boost and boost[1])

    @property
    def space_in_hand(self) -> int:
        """The space of the die that is picked or under the cursor, or 0."""
        return spots.space_of(self.picked[0] if self.picked else self.cursor)

    def toggle_boost(self) -> str | None:
        """Switch the boost of the die in hand, or else of whichever comes next. Or say why not."""
        if (is_open := not self.space_in_hand) and (die := self.best_in(spots.DICE)):
            self.cursor = die
        space = self.space_in_hand or next(iter(self.table.rules.actions))
        if space not in self.boostable:
            return self._refusal(self._die_move(space, "boost"))
        if is_open:
            self.toggle_every_boost()
        else:
            self.boosted ^= {space}
        return None

    def toggle_every_boost(self) -> None:
        """For the mouse, which has no die in hand until it clicks one."""
        self.boosted = frozenset() if self.boosted else self.boostable

    def why_not(self, spot: Spot) -> str | None:
        """Why a spot cannot be chosen, if it is of a kind that ever can."""
        probe = None if self.moves_at(spot) else self.probe(spot)
        return self._refusal(probe) if probe else None

    def _refusal(self, probe: Move) -> str:
        return (
            (self.question.refusal(probe) or msg("that cannot be chosen now"))
            if self.question
            else NOT_YOUR_TURN
        )

    def _die_move(self, space: int, *more: str) -> Move:
        rules, dice = self.table.rules, self.table.spaces[space].dice
        copy = () if rules.actions[space].effect else ("as", str(rules.copyable[0]))
        verb = self._verb("die", "action")
        marked = filter(None, dice[-1:]) if verb == "die" else ()
        return move(verb, space, *copy, *marked, *more)

    def _verb(self, *verbs: str) -> str:
        """Whichever of them is being asked for, or else the first."""
        asked = {route.move.verb for route in self.routes}
        return next((verb for verb in verbs if verb in asked), verbs[0])

    def probe(self, spot: Spot) -> Move | None:
        """The move that a player would mean by choosing a spot."""
        me, id = self.table.me, spot.id
        if spot.move or not id:
            return spot.move
        match spot.panel:
            case spots.GUESTS:
                return move("take", id)
            case spots.DICE:
                return self._die_move(spots.space_of(spot))
            case spots.POLITICS:
                return move("claim", id)
            case spots.HOTEL if self.picked and self.picked[0].panel == spots.CAFE:
                return move("checkin", self.picked[0].id, id)
            case spots.HOTEL:
                return move(self._verb("prepare", "occupy", "remove"), id)
            case spots.CAFE if me.cafe[id].is_complete:
                suitable = me.cafe[id].suits
                room = min(suitable, key=lambda r: me.rooms[r].state == "occupied", default="a1")
                return move("checkin", id, room)
            case spots.CAFE:
                item = max(me.cafe[id].lacks, key=me.stock)
                return move(self._verb("serve", "give"), item, id)
            case spots.STAFF if any(card.id == id for card in me.hand + me.looking):
                return move("hire", id)
            case spots.STAFF:
                entry = spot.card and self.table.rules.entries(spot.card[0])[id]
                return move("use", id) if getattr(entry, "activations", ()) else None
        return None
