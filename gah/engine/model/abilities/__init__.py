"""What a held card can do: triggers, modifiers, activations, restrictions and a game-end score."""

from gah.engine.model.abilities.activations import Activation, Span, Trigger
from gah.engine.model.abilities.conditions import Condition, Conditions
from gah.engine.model.abilities.goals import Goal, Scoring, describe_goals
from gah.engine.model.abilities.modifiers import Modifier
from gah.engine.model.abilities.restrictions import Restriction

__all__ = [
    "Activation",
    "Condition",
    "Conditions",
    "Goal",
    "Modifier",
    "Restriction",
    "Scoring",
    "Span",
    "Trigger",
    "describe_goals",
]
