"""The base game's vocabulary and procedure, registered as a plugin's would be."""

from gah.engine.model import components, entries, state
from gah.engine.model.pieces import Count, Effect
from gah.engine.model.seating import check_base_setup
from gah.engine.procedure import final_steps, round_steps, setup_steps, turn
from gah.engine.runtime.registry import Register, Registry, Step
from gah.engine.vocabulary import counts, tallies, topics
from gah.engine.vocabulary.effects import (
    control,
    dice,
    goods,
    guests,
    lose_all,
    rooms,
    staff,
    tokens,
)

KINDS = (
    components.Numbers,
    components.Track,
    components.Tag,
    components.Item,
    components.Colour,
    components.Die,
    components.Action,
    components.Hotel,
    entries.Guest,
    entries.Staff,
    entries.Politics,
    entries.EmperorTile,
    tokens.Token,
    tokens.HouseRule,
)

EFFECTS: dict[str, type[Effect]] = {
    "gain": goods.Gain,
    "gain_any": goods.GainAny,
    "split_items": goods.SplitItems,
    "divide": goods.Divide,
    "swap": goods.Swap,
    "lose": goods.Lose,
    "lose_all": lose_all.LoseAll,
    "prepare_room": rooms.PrepareRoom,
    "occupy": rooms.Occupy,
    "remove_room": rooms.RemoveRoom,
    "take_guest": guests.TakeGuest,
    "fill_order": guests.FillOrder,
    "send_away": guests.SendAway,
    "new_queue": guests.NewQueue,
    "draw_staff": staff.DrawStaff,
    "hire": staff.Hire,
    "look_and_hire": staff.LookAndHire,
    "return_staff": staff.ReturnStaff,
    "dismiss_staff": staff.DismissStaff,
    "extra_action": dice.ExtraAction,
    "grant": tokens.Grant,
    "revoke": tokens.Revoke,
    "for_others": control.ForOthers,
    "in_order": control.InOrder,
    "choose": control.Choose,
    "look_up": control.LookUp,
    "tally": tallies.AddTally,
}

COUNTS: dict[str, type[Count]] = {
    "stock": counts.Stock,
    "rooms": counts.Rooms,
    "full": counts.Full,
    "sets": counts.Sets,
    "staff": counts.StaffCards,
    "claims": counts.Claims,
    "guests": counts.Guests,
    "every": counts.Every,
    "behind": counts.Behind,
    "option": counts.Chosen,
    "best_copy": counts.BestCopy,
    "tally": tallies.Tally,
    "fact": counts.EventFact,
    "round": counts.Round,
}

EXTRAS = "gah.engine.vocabulary.extras"
"""Where the words are that no printed card uses. Importing them all would slow every start."""
EXTRA_EFFECTS = {
    "repeat": "arranging:Repeat",
    "for_one": "arranging:ForOne",
    "pay_owner": "arranging:PayOwner",
    "chance": "chance:Chance",
    "roll_die": "chance:RollDie",
    "reroll_all": "dice:RerollAll",
    "reroll_die": "dice:RerollDie",
    "turn_die": "dice:TurnAnyDie",
    "add_die": "dice:AddDie",
    "remove_die": "dice:RemoveDie",
    "action": "dice:PerformAction",
    "draw_guest": "cards:DrawGuest",
    "discard_guest": "cards:DiscardGuest",
    "copy_reward": "cards:CopyReward",
    "move_guest": "cards:MoveGuest",
    "copy_staff": "cards:CopyStaff",
    "refresh_staff": "cards:RefreshStaff",
    "recall_staff": "cards:RecallStaff",
    "vacate": "cards:Vacate",
    "start_next_round": "course:StartNextRound",
    "claim": "course:ClaimAnyway",
    "end_game": "course:EndGame",
}
EXTRA_COUNTS = {
    "sum": "arithmetic:Sum",
    "largest": "arithmetic:Largest",
    "met": "arithmetic:Met",
    "players": "counts:Players",
    "owner": "counts:Owner",
    "kitchen": "counts:Kitchen",
    "others": "counts:Others",
    "ahead": "counts:Ahead",
    "dice": "counts:Dice",
    "turn_order": "counts:TurnOrder",
    "held": "counts:Held",
    "served": "counts:Served",
}
LATER_TOPICS = {
    "quantity": [
        "lose",
        "guest_vp",
        "waiting_penalty",
        "emperor_drop",
        "limit",
        "any_room",
        "any_space",
    ],
    "event": [topic.name for topic in topics.EXTRA_EVENTS],
}
"""Those that 1.0.0 did not have, so that a plugin may have taken their names."""

STEPS = (
    Step("start-player", "setup", setup_steps.choose_start_player),
    Step("hotels", "setup", setup_steps.hand_out_hotels),
    Step("supplies", "setup", setup_steps.hand_out_supplies),
    Step("decks", "setup", setup_steps.shuffle_decks),
    Step("goals", "setup", setup_steps.lay_out_goals),
    Step("queue", "setup", setup_steps.deal_queue),
    Step("first-game-staff", "setup", setup_steps.hand_out_first_game_sets),
    Step("opponents", "setup", setup_steps.set_up_opponents),
    Step("staff", "setup", setup_steps.deal_staff),
    Step("draft", "setup", setup_steps.draft),
    Step("house-rules", "setup", tokens.hand_out_house_rules),
    Step("first-guests", "setup", setup_steps.take_first_guests),
    Step("starting-rooms", "setup", setup_steps.prepare_starting_rooms),
    Step("setup-end", "setup", setup_steps.finish_setup),
    Step("turn-order", "round", round_steps.deal_turn_order),
    Step("roll", "round", round_steps.roll_dice),
    Step("turns", "round", turn.next_turn),
    Step("round-end", "round", round_steps.end_round),
    Step("emperor-scoring", "round", round_steps.score_emperor),
    Step("emperor-tile", "round", round_steps.resolve_emperor_tile),
    Step("next-start-player", "round", round_steps.pass_start_player),
    Step("final-holdings", "final", final_steps.score_holdings),
    Step("final-rooms", "final", final_steps.score_rooms),
    Step("final-leftovers", "final", final_steps.score_leftovers),
    Step("winners", "final", final_steps.name_winners),
)


def base_registry() -> Registry:
    """A new registry that holds the base game."""
    registry = Registry()
    registry.steps += STEPS
    register = Register(registry)
    for kind in KINDS:
        register.kind(kind)
    for name, effect in EFFECTS.items():
        register.effect(name, effect)
    for name, count in COUNTS.items():
        register.count(name, count)
    for topic in topics.EVENTS + topics.EXTRA_EVENTS:
        register.event(topic)
    for topic in topics.QUANTITIES:
        register.quantity(topic)
    for topic in topics.DEEDS:
        register.deed(topic)
    _add_later_words(registry)
    register.pile(state.GUEST_DECK, "guest")
    register.pile(state.GUEST_DISCARDS, "guest", face_up=True)
    register.pile(state.STAFF_DECK, "staff")
    register.pile(state.STAFF_DISMISSED, "staff", face_up=True)
    register.pile(state.SPARE_POLITICS, "politics")
    register.pile(state.SPARE_TILES, "emperor")
    register.pile(setup_steps.SPARE_HOTELS, "hotel")
    register.listener("win", final_steps.note_winner)
    register.setup_check(check_base_setup)
    return registry


def _add_later_words(registry: Registry) -> None:
    for name, place in EXTRA_EFFECTS.items():
        registry.effects[name] = f"{EXTRAS}.{place}"
    for name, place in EXTRA_COUNTS.items():
        registry.counts[name] = f"{EXTRAS}.{place}"
    later = {"effect": [*EXTRA_EFFECTS], "count": [*EXTRA_COUNTS], "deed": [*registry.deeds]}
    later |= LATER_TOPICS
    registry.base_words = {(what, name) for what, names in later.items() for name in names}
