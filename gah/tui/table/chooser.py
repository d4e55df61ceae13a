"""The player's choice in the making: the cursor, what is lit, and what is picked so far."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from gah.engine.back_doors import known_state, questions
from gah.engine.model.moves import DONE, END, PASS, Move, move
from gah.tui.paint import Spot
from gah.tui.panels import spots
from gah.tui.panels.scene import Tableau
from gah.tui.table.handout import is_about_items, sensible
from gah.tui.table.routes import Path, Route, boost_of, routes


class Chooser:
    """Turns spots into a move. It never plays one."""

    def __init__(self, tableau: Tableau, *, asks: bool = True) -> None:
        """One that does not ask offers no move, and only has a cursor."""
        self.tableau, self.view = tableau, tableau.view
        self.routes = routes(tableau) if asks else []
        self.suggestion = sensible(self.view) if self.routes else None
        self.picked: Path = ()
        boost = boost_of(self.suggestion) if self.suggestion else None
        self.boosted = frozenset(boost[:1] if boost and boost[1] else ())
        """The spaces whose die would be boosted."""
        self.cursor = self._start = self.home or Spot(spots.PROMPT)

    @property
    def has_moved(self) -> bool:
        """Whether the cursor has left the spot where it started."""
        return self.cursor != self._start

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
        return self._next_of(self._after(self.picked))

    def best_in(self, panel: str) -> Spot | None:
        """The most sensible of a panel's lit spots."""
        step = len(self.picked)
        return self._next_of([r for r in self._after(self.picked) if r.path[step].panel == panel])

    def die_at(self, space: int) -> Spot:
        """The most sensible die of a space or, if the cursor is on it, the space's next one."""
        position, step = self.tableau.position, len(self.picked)
        dice = [spots.die(position, space, die) for die in ("", *position.dice_on(space))]
        dice = list(dict.fromkeys(dice))
        if self.cursor in dice and not self.picked:
            return dice[(dice.index(self.cursor) + 1) % len(dice)]
        return (
            self._next_of([r for r in self._after(self.picked) if r.path[step] in dice]) or dice[0]
        )

    def _next_of(self, among: list[Route]) -> Spot | None:
        best = self._best(route.move for route in among)
        return next((route.path[len(self.picked)] for route in among if route.move == best), None)

    def _best(self, moves: Iterable[Move]) -> Move | None:
        among = list(dict.fromkeys(moves))
        if len(among) < 2:
            return next(iter(among), None)
        return self.suggestion if self.suggestion in among else sensible(self.view, among)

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
        if not moves:
            return None
        if len(moves) == 1 or all(is_about_items(move, self.tableau) for move in moves):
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
        """Switch the boost of the die in hand, or else of the most sensible one. Or say why not."""
        if not self.space_in_hand and (die := self.best_in(spots.DICE)):
            self.cursor = die
        space = self.space_in_hand or next(iter(self.tableau.rules.actions))
        if space not in self.boostable:
            return self._refusal(self._die_move(space, "boost"))
        self.boosted ^= {space}
        return None

    def toggle_every_boost(self) -> None:
        """For the mouse, which has no die in hand until it clicks one."""
        self.boosted = frozenset() if self.boosted else self.boostable

    def why_not(self, spot: Spot) -> str | None:
        """Why a spot cannot be chosen, if it is of a kind that ever can."""
        probe = None if self.moves_at(spot) else self.probe(spot)
        return self._refusal(probe) if probe else None

    def why_no_serve(self) -> str:
        """Why nothing can be served, when that is so."""
        position = self.tableau.position
        gifts = [(item, guest) for guest, lacks in position.cafe.items() for item in lacks]
        stocked = [gift for gift in gifts if position.stock(gift[0])]
        if not stocked:
            return "your kitchen has nothing that a guest lacks"
        return self._refusal(move("serve", *stocked[0]))

    def _refusal(self, probe: Move) -> str:
        reason = self.view.why_not(probe) or "not now"
        # The engine's advice on how to write a move is no use at the table.
        is_spelling = reason.startswith(("that is not on offer", "choose from", "write it"))
        if reason.startswith("finish this first"):
            return "the open question comes first"
        return "that cannot be chosen now" if is_spelling else reason

    def _die_move(self, space: int, *more: str) -> Move:
        rules, dice = self.tableau.rules, self.tableau.position.dice_on(space)
        copy = () if rules.actions[space].effect else ("as", str(rules.copyable[0]))
        verb = self._verb("die", "action")
        marked = filter(None, dice[-1:]) if verb == "die" else ()
        return move(verb, space, *copy, *marked, *more)

    def _verb(self, *verbs: str) -> str:
        """Whichever of them is being asked for, or else the first."""
        asked = {move.verb for move in self.view.legal_moves}
        return next((verb for verb in verbs if verb in asked), verbs[0])

    def probe(self, spot: Spot) -> Move | None:
        """The move that a player would mean by choosing a spot."""
        position, id = self.tableau.position, spot.id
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
            case spots.CAFE if position.is_complete(id):
                suitable = (r for r in position.rooms.values() if position.suits(id, r))
                taken = position.occupied_rooms()
                room = min(suitable, key=taken.__contains__, default=None)
                return move("checkin", id, room.name if room else "a1")
            case spots.CAFE:
                item = max(position.cafe[id], key=position.stock)
                return move(self._verb("serve", "give"), item, id)
            case spots.STAFF if id in position.staff or spot.card != ("staff", id):
                entry = spot.card and self.tableau.rules.entries(spot.card[0])[id]
                return move("use", id) if getattr(entry, "activations", ()) else None
            case spots.STAFF:
                return move("hire", id)
        return None

    def warning(self, chosen: Move) -> list[str]:
        """What a player would probably regret leaving undone by a move."""
        view, position = self.view, self.tableau.position
        if known_state(view).stack:
            return []
        if chosen == PASS:
            rerolls = any(event.kind == "dustbin" for event in view.preview(PASS).events)
            return [f"Take one of the {sum(view.dice)} dice as they lie"] * rerolls
        if chosen.verb == "die":
            takes = (m for m in view.legal_moves if m.verb == "take" and m.args[0] in view.queue)
            return [view.describe(take) for take in takes if not position.guest_cost(take.args[0])]
        return [view.describe(unused) for unused in self._unused()] if chosen == END else []

    def _unused(self) -> list[Move]:
        """One move for each check-in, claim and card that is still open."""
        position, unused = self.tableau.position, dict[str, Move]()
        offered = {move for question in questions(self.view) for move in question.moves}
        for legal in self.view.legal_moves:
            subject = legal.args[0] if legal.args else ""
            is_guest = subject in position.cafe and position.is_complete(subject)
            is_card = legal.verb == "use" and subject in position.staff
            if (
                legal.verb in ("checkin", "claim")
                or is_card
                or (legal in offered and (is_guest or legal == self.suggestion))
            ):
                unused.setdefault(subject, legal)
        return list(unused.values())

    @property
    def way_out(self) -> Move:
        """The move that declines: `done` where that is legal, and else a pass."""
        return DONE if DONE in self.view.legal_moves else PASS
