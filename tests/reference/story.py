"""Plays the steps of a reference case as the engine's moves."""

from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import DONE, Move, goods_words
from gah.engine.vocabulary.effects.control import Collect
from gah.engine.vocabulary.effects.goods import GainAny, Give
from gah.engine.vocabulary.effects.staff import PutBack
from tests.reference.cases import RULES, card

TURN_STEPS = {"pass", "die", "serve", "claim", "use_staff", "check_in"}
ONE_MOVE = {
    "take_guest": ("take", "guest"),
    "prepare": ("prepare", "room"),
    "hire": ("hire", "staff"),
    "occupy": ("occupy", "room"),
    "complete_order": ("fill", "guest"),
    "claim": ("claim", "politics"),
    "use_staff": ("use", "staff"),
    "remove_room": ("remove", "room"),
    "return_staff": ("bottom", "staff"),
    "discard_staff": ("dismiss", "staff"),
}
DECLINED_VERBS = {
    "prepare": "prepare",
    "hire": "hire",
    "occupy": "occupy",
    "take_guest": "take",
    "complete_order": "fill",
    "extra_action": "action",
}
FORCED_EVENTS = {"remove": "remove_room", "bottom": "bottom", "dismiss": "dismiss"}


def plain_moves(step):
    """The moves of a step that begins between effects, as text."""
    match step["do"]:
        case "pass":
            return ["pass"]
        case "check_in":
            return [f"checkin {card(step['guest'])} {step['room']}"]
        case "serve":
            first, *rest = _servings(step)
            return [f"serve {first}", *(f"give {serving}" for serving in rest)]
        case "die" | "extra_action":
            copy = f" as {step['copy']}" if "copy" in step else ""
            verb = "die" if step["do"] == "die" else "action"
            return [f"{verb} {step['face']}{copy}{' boost' if step.get('boost') else ''}"]
    verb, key = ONE_MOVE[step["do"]]
    return [f"{verb} {step[key] if key == 'room' else card(step[key])}"]


def gain_move(goods):
    order = [*RULES.tracks, *RULES.items]
    return " ".join(["gain", *goods_words({what: goods.get(what, 0) for what in order})])


def _servings(step):
    return [
        f"{item} {card(guest)}"
        for guest, items in step.get("on", {}).items()
        for item, amount in items.items()
        for _ in range(amount)
    ]


class Storyteller:
    """Keeps a game in step with a story, which is cut differently from the engine's questions.

    The engine declines with one `done` for all that is left, and it makes forced choices itself.
    So a part is only declined once the story has said so, and has then gone on to something else.
    """

    def __init__(self, game, tile):
        self.game = game
        self.tile = tile
        self.declined = set()
        self.takes = []
        self.events_matched = 0

    @property
    def state(self):
        return timeline_of(self.game).state

    def tell(self, step):
        seat = step.get("player")
        if step["do"] == "decline":
            self.declined.add((self._source(step), DECLINED_VERBS[step["what"]]))
        elif step["do"] == "receive":
            self._receive(step, seat)
        elif step["do"] == "avoid_penalty":
            self._play("use conference-manager", None, seat)
        elif step["do"] in TURN_STEPS or (step["do"] == "take_guest" and "by" not in step):
            self.finish()
            self.game.play(*plain_moves(step))
        else:
            self._play(plain_moves(step)[0], self._source(step), seat, step.get("discount"))
        if "take" in step:
            self.takes.append(gain_move(step["take"]))

    def finish(self):
        """Close every open question."""
        while self._accept_plain_gains():
            self._decline()

    def _source(self, step):
        kind, _, number = step.get("by", "tile").partition(" ")
        return card(number) if number else {"die": "die", "tile": "emperor"}[kind]

    def _receive(self, step, seat):
        items = dict(step.get("kitchen", {}))
        for served in step.get("on", {}).values():
            for item, amount in served.items():
                items[item] = items.get(item, 0) + amount
        source = self._source(step)
        if self._is_free_choice(step):
            self._play(gain_move(items), source, seat)
        for serving in _servings(step):
            self._play(f"give {serving}", source, seat)

    def _is_free_choice(self, step):
        """Whether the kinds of item that a step receives are the player's to pick."""
        if step["by"] == "tile":
            effects = self.tile.bonus
        else:
            guest = RULES.guests.get(self._source(step)) if "guest" in step["by"] else None
            effects = guest.reward if guest else ()
        return any(isinstance(effect, GainAny) for effect in effects)

    def _play(self, text, source, seat, discount=None):
        verb, *args = text.split()
        wanted = Move(verb, tuple(args))
        if self._was_forced(wanted, seat):
            return
        while self._accept_plain_gains():
            if move := self._find(wanted, source, seat, discount):
                self.game.play(move)
                self._was_forced(wanted, seat)  # its event is accounted for
                return
            self._decline()
            if self._was_forced(wanted, seat):
                return
        raise AssertionError(f"{text} is not on offer")

    def _find(self, wanted, source, seat, discount):
        if seat not in (None, self.state.to_move):
            return None
        for offer in self.state.offers:
            # Equal benefits are offered once, and items that arrive together are merged.
            sources = {t.source.id for t in self.state.stack[-1] if t.effect == offer.choice}
            if source in (None, *sources) or isinstance(offer.choice, Give):
                if discount in (None, getattr(offer.choice, "discount", None)):
                    for move in offer.moves:
                        if move._replace(via="") == wanted:
                            return move
        return None

    def _was_forced(self, move, seat):
        """Whether the engine has made this step of a penalty itself, and in the same way."""
        log = self.state.log
        for index in range(self.events_matched, len(log)):
            event = log[index]
            if event.kind == FORCED_EVENTS.get(move.verb) and event.seat == seat:
                if event.source.name == "Emperor's penalty":
                    assert move.verb == "bottom" or move.args[0] in event.facts.values()
                    self.events_matched = index + 1
                    return True
        return False

    def _accept_plain_gains(self):
        """Play what stories leave out. Returns whether a question is still open."""
        while self.state.stack:
            texts = [str(move) for move in self.state.legal]
            unsaid = [
                offer.moves[0]
                for offer in self.state.offers
                if isinstance(offer.choice, Collect | PutBack) or offer.moves[0].verb == "look"
            ]
            if unsaid:
                self.game.play(unsaid[0])
            elif self.takes and self.takes[0] in texts and not self._may_go_first():
                self.game.play(self.takes.pop(0))
            else:
                return True
        self.takes.clear()
        return False

    def _may_go_first(self):
        """Whether a card waits that the story may want to use before the action."""
        return len(self.state.offers) > 1

    def _decline(self):
        if self.takes and self.takes[0] in map(str, self.state.legal):
            self.game.play(self.takes.pop(0))
            return
        for offer in self.state.offers:
            verb = offer.moves[0].verb
            if verb not in ("give", "use"):
                assert (offer.task.source.id, verb) in self.declined, f"{verb} is left open"
        self.game.play(DONE)
