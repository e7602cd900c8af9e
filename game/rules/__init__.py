"""The rules of a mystery: pure state and decisions, with nothing of any one case in them."""

from game.rules.game import Game
from game.rules.reading import Decision, Happening, Intent, Reading, RuleError
from game.rules.schema.case import Case

__all__ = ["Case", "Decision", "Game", "Happening", "Intent", "Reading", "RuleError"]
