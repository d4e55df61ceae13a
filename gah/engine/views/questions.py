"""What the seat to move is asked for."""

from __future__ import annotations

import re
from dataclasses import field
from functools import partial

from gah.engine.model.events import Facts, Source
from gah.engine.model.moves import Move
from gah.engine.model.pieces import Choice
from gah.engine.model.state import Offer, State
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.vocabulary.effects.control import Use
from gah.engine.vocabulary.plugin_words import worded
from gah.frozen_classes import frozen_class
from gah.text import Message, joined, listed, mentions, msg, sentence, superseded, term

_BEFORE_THE_DIE = {
    "checkin": msg("check in a guest"),
    "claim": msg("claim a Politics card"),
    "take": msg("take a guest"),
    "die": msg("take a die"),
}
_AFTER_THE_DIE = {**_BEFORE_THE_DIE, "serve": term("question", "serve"), "use": msg("use a card")}


@frozen_class
class Question:
    """One benefit that is waiting, or one of a turn's cards or plugins, with its moves."""

    id: str
    """The kind of choice: its name in packs (`prepare_room`), or else its class (`take-die`)."""
    facts: Facts
    """The choice's numbers and names, such as `times` and `discount`."""
    source: Source = field(compare=False)
    """What brought it. The `id` of setup is `setup`, and that of a die's action `die`."""
    wanted: str
    """What it asks for, with no full stop and without the source's name before it."""
    prompt: str
    """The whole sentence."""
    moves: tuple[Move, ...]


def open_questions(state: State) -> list[Question]:
    """The legal moves, by the benefit, card or plugin that offers them."""
    return [_question(state, offer) for offer in state.offers]


def prompt(state: State) -> str:
    """All that is wanted now. Its id is `game-over`, `benefits` or `turn`."""
    if state.winners:
        return msg("The game is over.").named("game-over")
    if state.stack:
        return _with_stop(benefits(state)).named("benefits")
    return _with_stop(sentence(listed(_turn_wishes(state), "or"))).named("turn")


def benefits(state: State) -> str:
    """What the waiting benefits ask for, without the last full stop."""
    return joined((_words(state, offer)[1] for offer in state.offers), ". ")


def _turn_wishes(state: State) -> list[str]:
    verbs = {move.verb for move in state.legal}
    usual = _AFTER_THE_DIE if "end" in verbs else _BEFORE_THE_DIE
    wishes: list[str] = [wish for verb, wish in usual.items() if verb in verbs]
    added = [offer.choice for offer in state.offers if not isinstance(offer.choice, Use)]
    wishes += [worded(partial(choice.brief, state.rules), choice) for choice in added]
    if "end" in verbs:
        wishes.append(msg("end your turn"))
    return wishes or [msg("pass") if "pass" in verbs else term("question", "choose")]


def _question(state: State, offer: Offer) -> Question:
    wanted, whole = _words(state, offer)
    return Question(
        id=_kind_of(offer.choice, state.rules),
        facts={name: value for name, value in vars(offer.choice).items() if _is_fact(name, value)},
        source=offer.task.source,
        wanted=wanted,
        prompt=_with_stop(whole),
        moves=tuple(offer.moves),
    )


def _words(state: State, offer: Offer) -> tuple[str, str]:
    """What an offer asks for, alone and with its source."""
    state.source = offer.task.source
    name = state.source.name
    wanted = worded(partial(offer.choice.prompt, Position(state, state.to_move)), offer.choice)
    if isinstance(wanted, Message):
        is_named = not name or mentions(wanted, name)
    else:
        wanted, is_named = superseded.read_prompt(wanted, name)
    if is_named:
        return wanted, wanted
    return wanted, msg("{source}: {wanted}", source=sentence(name), wanted=wanted)


def _with_stop(text: str) -> Message:
    return joined([text, "."], "")


def _kind_of(choice: Choice, rules: Ruleset) -> str:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", type(choice).__name__)
    return rules.effect_name(choice) or words.lower()


def _is_fact(name: str, value: object) -> bool:
    return not name.startswith("_") and isinstance(value, int | str)
